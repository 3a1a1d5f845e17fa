"""A room as a pure state machine: `decide`, `apply` and `view`. Nothing here waits, or knows a store."""
