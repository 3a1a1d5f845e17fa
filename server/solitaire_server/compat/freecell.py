"""The weights of the look-ahead that FreeCell's released hints used. Today's follow the solver, and read none."""

DEPTH = 4
HOME, IN_A_CELL, SPACE, OUT_OF_ORDER, BURYING = 20, -24, 36, -14, 1
