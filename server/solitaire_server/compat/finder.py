"""The import hook. It acts as each module is imported, so nothing is loaded for names that a program never uses."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from solitaire_server.compat.aliases import accepting, add_members, resolve
from solitaire_server.compat.names import RELEASED, Released

_MOVED = {old.module: old for old in RELEASED if old.home != old.module}
_STAYED = {old.module: old for old in RELEASED if old.home == old.module}
_CHANGED = [new for old in RELEASED for new in old.names.values() if new.members or new.arguments]
_EXTENDED = _STAYED.keys() | {new.module for new in _CHANGED}


class ReleasedNames(MetaPathFinder):
    def find_spec(self, fullname: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if fullname in _MOVED:
            return ModuleSpec(fullname, _StandInLoader())
        spec = PathFinder.find_spec(fullname, path) if fullname in _EXTENDED else None
        if spec and spec.loader:
            spec.loader = _ExtendingLoader(spec.loader)
        return spec


class _StandIn(ModuleType):
    """A module that has moved. Setting one of its names, as a test's patch does, sets it in the new module too."""

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        old = _MOVED[self.__name__]
        if new := old.names.get(name):
            setattr(import_module(new.module), new.name, value)
        elif not name.startswith("__"):
            setattr(import_module(old.home), name, value)


class _StandInLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _StandIn(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        old = _MOVED[module.__name__]
        own = vars(import_module(old.home))
        vars(module).update({name: value for name, value in own.items() if not name.startswith("__")})
        vars(module).update({name: _look_up(old, name) for name in old.names})


class _ExtendingLoader(Loader):
    """Loads a module as usual, and then adds its released names, and those of its classes' members."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        own = vars(module)
        for new in _CHANGED:
            if new.module == module.__name__ and isinstance(own[new.name], type):
                add_members(own[new.name], new.members, new.arguments)
        if old := _STAYED.get(module.__name__):
            own.update({name: _look_up(old, name) for name in old.names if name in own})
            # On demand, since some now lie in modules that import this one.
            own["__getattr__"] = partial(_look_up, old)
            own["__dir__"] = lambda: [*own, *old.names]
            own.get("__all__", []).extend(old.names)


def _look_up(old: Released, name: str) -> object:
    if name == "__all__":
        return [own for own in dir(import_module(old.module)) if not own.startswith("_")]
    if name not in old.names:
        raise AttributeError(f"module {old.module!r} has no attribute {name!r}")
    new = old.names[name]
    found = resolve(new.module, new.name)
    return found if isinstance(found, type) or not new.arguments else accepting(found, new.arguments)
