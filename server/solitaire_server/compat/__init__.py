"""Keeps every released module, function, class and argument working under its released name.

`names.py` is the one table. No other part of the server uses a released name, or imports this package.
"""

import sys

from solitaire_server.compat.finder import ReleasedModule, ReleasedNames
from solitaire_server.compat.names import ROOT


def install() -> None:
    sys.meta_path.insert(0, ReleasedNames())
    sys.modules[ROOT].__class__ = ReleasedModule
