"""Keywords for the commands that make many mazes at once, from the library's option table."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from mizmaze import _core
from mizmaze._keywords import unknown_keyword, warn_if_none_is_a_value
from mizmaze._signatures import docstring, signature
from mizmaze._table import Command
from mizmaze._values import as_text, as_texts

Function = TypeVar("Function", bound=Callable[..., Any])
_Recipe = TypeVar("_Recipe", _core.BookRecipe, _core.DatasetRecipe)


def filled(
    recipe: _Recipe, command: Command, function: str, keywords: Mapping[str, Any]
) -> _Recipe:
    for key, value in keywords.items():
        option = command.options.get(key)
        if option is None:
            raise unknown_keyword(function, key, command.options, command.name)
        if value is None:
            warn_if_none_is_a_value(key, option)
        else:
            for text in as_texts(option, value) if option.repeatable else [as_text(option, value)]:
                recipe.set(option.name, text)
    return recipe


def with_options_of(command: Command, function: Function) -> Function:
    """Spells out a function's `**options` in its signature and its docstring."""
    own = inspect.signature(function)
    named = [it for it in own.parameters.values() if it.kind is not it.VAR_KEYWORD]
    options = [it for it in signature(command).parameters.values() if it.name != "threads"]
    function.__signature__ = own.replace(parameters=named + options)  # type: ignore[attr-defined]
    parameters = docstring(command).partition("\nParameters\n")[2]
    if "threads" not in own.parameters:
        parameters = parameters.partition("threads : ")[0]
    function.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\nParameters\n{parameters}"
    return function
