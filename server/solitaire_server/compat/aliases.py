"""Making a function or a class answer to released words as well as to today's."""

from collections.abc import Callable
from functools import partial, wraps
from importlib import import_module
from inspect import iscoroutinefunction, isfunction, isroutine, signature
from typing import Any

from solitaire_server.compat.names import ROOT, Words


def resolve(module: str, name: str) -> Any:
    return getattr(import_module(module), name)


def accepting(function: Callable[..., Any], words: Words) -> Callable[..., Any]:
    """The function, also taking its arguments by their released names."""
    declared = signature(function)
    takes_any = any(each.kind is each.VAR_KEYWORD for each in declared.parameters.values())  # Such as `_replace`.
    renamed = {old: new for old, new in words.items() if takes_any or new in declared.parameters}
    if not renamed:
        return function

    def today(keywords: dict[str, object]) -> dict[str, object]:
        # The released name wins, since `dataclasses.replace` passes today's beside it.
        given = {new: keywords.pop(old) for old, new in renamed.items() if old in keywords}
        return keywords | given

    def call(*arguments: object, **keywords: object) -> object:
        return function(*arguments, **today(keywords))

    async def call_async(*arguments: object, **keywords: object) -> object:
        return await function(*arguments, **today(keywords))

    wrapper = wraps(function)(call_async if iscoroutinefunction(function) else call)
    was = {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=was.get(name, name)) for name, each in declared.parameters.items()]
    vars(wrapper)["__signature__"] = declared.replace(parameters=parameters)
    return wrapper


def add_members(cls: type, members: Words, arguments: Words) -> None:
    """Give a class the released names of its attributes, its methods and their arguments."""
    for name, member in list(vars(cls).items()):
        if isinstance(member, staticmethod | classmethod):
            setattr(cls, name, type(member)(accepting(member.__func__, arguments)))
        elif isfunction(member):
            setattr(cls, name, accepting(member, arguments))
    methods = {old: new for old, new in members.items() if isroutine(getattr(cls, new, None))}
    for old, new in members.items():
        if old not in methods:
            setattr(cls, old, _RetiredMethod(new) if ":" in new else _attribute(new))
    if methods:
        _pair_methods(methods, cls)
        cls.__init_subclass__ = classmethod(partial(_on_subclass, cls, methods))  # type: ignore[assignment]


def _attribute(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))


class _RetiredMethod:
    """It is looked up at each use, because its module imports much of the server."""

    def __init__(self, place: str) -> None:
        self._module, self._name = place.split(":")

    def __get__(self, instance: object, owner: type) -> object:
        return resolve(f"{ROOT}.{self._module}", self._name).__get__(instance, owner)


def _pair_methods(methods: Words, cls: Any) -> None:
    """Whichever name a class or its mixin defines a method under, the other name calls it too."""
    for pair in methods.items():
        nearest = next(own for own in map(vars, cls.__mro__) if own.keys() & pair)
        if len(defined := nearest.keys() & pair) == 1:
            method = nearest[defined.pop()]
            for name in pair:
                setattr(cls, name, method)
    for subclass in cls.__subclasses__():
        _pair_methods(methods, subclass)


def _on_subclass(base: Any, methods: Words, subclass: type, **options: object) -> None:
    super(base, subclass).__init_subclass__(**options)
    _pair_methods(methods, subclass)
