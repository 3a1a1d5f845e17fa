"""`double-solitaire`, which also notes the milliseconds of each garbage collection in the file that is named first."""

import gc
import sys
from pathlib import Path
from time import perf_counter

from solitaire_server.cli import app


def main() -> None:
    began = 0.0

    def note(phase: str, _: object) -> None:
        nonlocal began
        if phase == "stop":
            print((perf_counter() - began) * 1000, file=pauses, flush=True)
        began = perf_counter()

    with Path(sys.argv.pop(1)).open("a") as pauses:
        gc.callbacks.append(note)
        app()


if __name__ == "__main__":
    main()
