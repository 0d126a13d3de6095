"""Keywords for the commands that make many mazes at once, from the library's option table."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from mizmaze import _core
from mizmaze._keywords import set_keywords
from mizmaze._signatures import docstring, signature
from mizmaze._table import PUBLICATIONS

Function = TypeVar("Function", bound=Callable[..., Any])


def with_keywords(recipe: _core.Recipe, function: str, keywords: Mapping[str, Any]) -> _core.Recipe:
    set_keywords(recipe, PUBLICATIONS[recipe.command()], keywords, function, overriding=True)
    return recipe


def with_options_of(name: str, function: Function) -> Function:
    """Spells out a function's `**options` in its signature and its docstring."""
    command = PUBLICATIONS[name]
    own = inspect.signature(function)
    named = [it for it in own.parameters.values() if it.kind is not it.VAR_KEYWORD]
    options = [it for it in signature(command).parameters.values() if it.name != "threads"]
    function.__signature__ = own.replace(parameters=named + options)  # type: ignore[attr-defined]
    parameters = docstring(command).partition("\nParameters\n")[2]
    if "threads" not in own.parameters:
        parameters = parameters.partition("threads : ")[0]
    function.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\nParameters\n{parameters}"
    return function
