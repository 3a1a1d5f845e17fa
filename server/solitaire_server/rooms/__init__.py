"""A room as a pure state machine (`decide`, `apply`, `view`), and the live replica that drives it."""
