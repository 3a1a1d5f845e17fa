"""`released/` holds files of the first release, byte for byte. They are test data: never edit or regenerate them."""

import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

RELEASED = Path(__file__).parent / "released"
REPLACED = ("solitaire_protocol", "solitaire_server.stored")


@pytest.fixture(scope="session")
def released():
    """The released protocol package, with its client, and the released readers of logs and records."""
    import_module("solitaire_server.engine.table")  # The readers import these two, which must stay today's.
    import_module("solitaire_server.store")
    with pytest.MonkeyPatch.context() as patch:
        todays = {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(REPLACED)}
        patch.syspath_prepend(RELEASED)
        try:
            sys.modules["solitaire_server.stored"] = stored = import_module("stored")
            protocol = {
                name: import_module(f"solitaire_protocol.{name}")
                for name in ("client", "lobby", "messages", "records", "table")
            }
            return SimpleNamespace(stored=stored, entry=import_module("entry"), **protocol)
        finally:
            for name in [name for name in sys.modules if name.startswith(REPLACED) or name in ("stored", "entry")]:
                del sys.modules[name]
            sys.modules.update(todays)
