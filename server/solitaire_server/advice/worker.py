"""A process that runs pickled calls from its standard input, one at a time. It ends when its parent does."""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress

MOST_MEMORY = 1024**3
NICENESS = 5
"""Moves come first, but a worker keeps a quarter of a contested core. At the lowest priority it would get 1.5%."""
HEADER = 4
"""Bytes that give an answer's length."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends us.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS has no such limit, and the solver bounds its own tables.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    with suppress(EOFError, BrokenPipeError):
        # Reading the first call imports its modules. At the lower priority, a busy machine takes many seconds for that.
        gc.disable()  # They live as long as the process, so there is no garbage to look for among them.
        call = pickle.load(sys.stdin.buffer)
        gc.freeze()
        gc.enable()
        if sys.platform != "win32":
            os.nice(NICENESS)
        while True:
            answer = pickle.dumps(call())
            sys.stdout.buffer.write(len(answer).to_bytes(HEADER) + answer)
            sys.stdout.buffer.flush()
            call = pickle.load(sys.stdin.buffer)


if __name__ == "__main__":
    main()
