"""The import hook. It acts as each module is imported, so nothing is loaded for names that a program never uses."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from solitaire_server.compat.aliases import accepting, add_members, resolve
from solitaire_server.compat.names import RELEASED, Name

_RELEASED = {old.module: old for old in RELEASED}
_MOVED = {old.module for old in RELEASED if old.home != old.module}
_CHANGED = [new for old in RELEASED for new in old.names.values() if new.members or new.arguments]
_PACKAGES = {module.rpartition(".")[0] for module in _MOVED}
_EXTENDED = _RELEASED.keys() | _PACKAGES | {new.module for new in _CHANGED}


class ReleasedNames(MetaPathFinder):
    def find_spec(self, fullname: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if fullname in _MOVED:
            return ModuleSpec(fullname, _MovedLoader())
        spec = PathFinder.find_spec(fullname, path) if fullname in _EXTENDED else None
        if spec and spec.loader:
            spec.loader = _ExtendingLoader(spec.loader)
        return spec


class ReleasedModule(ModuleType):
    """A module that also has its released names. They are found on demand, since some now lie in its importers."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            return [own for own in dir(self) if not own.startswith("_")]
        if f"{self.__name__}.{name}" in _MOVED:
            return import_module(f"{self.__name__}.{name}")
        if name not in _names(self):
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return _adopt(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        """A test's patch of a released name also reaches the place where the server looks."""
        super().__setattr__(name, value)
        if new := _names(self).get(name):
            vars(import_module(new.module))[new.name] = value
        elif self.__name__ in _MOVED and not name.startswith("__"):
            setattr(import_module(_RELEASED[self.__name__].home), name, value)

    def __delattr__(self, name: str) -> None:
        """This is how `unittest.mock` takes back its patch of a name that was found on demand."""
        if name in _names(self):
            setattr(self, name, _adopt(self, name))
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        return list(vars(self) | _names(self))


class _MovedLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return ReleasedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        home = vars(import_module(_RELEASED[module.__name__].home))
        kept = (name for name in home if not name.startswith("__") and name not in _names(module))
        vars(module).update({name: home[name] for name in kept})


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
        for name in own.keys() & _names(module):
            _adopt(module, name)
        own.get("__all__", []).extend(_names(module))
        module.__class__ = ReleasedModule


def _names(module: ModuleType) -> dict[str, Name]:
    return _RELEASED[module.__name__].names if module.__name__ in _RELEASED else {}


@cache
def _adopt(module: ModuleType, name: str) -> object:
    """Put what a released name stands for into its module."""
    new = _names(module)[name]
    found = resolve(new.module, new.name)
    if new.arguments and not isinstance(found, type):
        found = accepting(found, new.arguments)
        found.__module__, found.__qualname__ = module.__name__, name  # That is where pickle will look for it.
    vars(module)[name] = found
    return found
