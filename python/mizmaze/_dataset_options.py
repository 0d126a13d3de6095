"""The keywords of a dataset, from the library's option table."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from mizmaze import _core
from mizmaze._keywords import unknown_keyword
from mizmaze._signatures import docstring, signature
from mizmaze._table import Command
from mizmaze._values import as_text, as_texts, wrong_type

_COMMAND = Command.of(_core.dataset_command())

_Function = TypeVar("_Function", bound=Callable[..., Any])


def dataset_recipe(function: str, keywords: Mapping[str, Any]) -> _core.DatasetRecipe:
    recipe = _core.DatasetRecipe()
    for key, value in keywords.items():
        option = _COMMAND.options.get(key)
        if option is None:
            raise unknown_keyword(function, key, _COMMAND.options)
        if value is not None:
            for text in as_texts(option, value) if option.repeatable else [as_text(option, value)]:
                recipe.set(option.name, text)
    return recipe


def job_text(shard: object) -> str:
    """`shard=` as the command spells it."""
    if shard is None:
        return "0/1"
    if isinstance(shard, tuple | list):
        return "/".join(map(str, shard))
    if not isinstance(shard, str):
        raise wrong_type("shard", "a tuple (K, N)", shard)
    return shard


def takes_dataset_options(function: _Function) -> _Function:
    """Spells out a function's `**options` in its signature and its docstring."""
    own = inspect.signature(function)
    named = [it for it in own.parameters.values() if it.kind is not it.VAR_KEYWORD]
    options = [it for it in signature(_COMMAND).parameters.values() if it.name != "threads"]
    function.__signature__ = own.replace(parameters=named + options)  # type: ignore[attr-defined]
    parameters = docstring(_COMMAND).partition("\nParameters\n")[2]
    if "threads" not in own.parameters:
        parameters = parameters.partition("threads : ")[0]
    function.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\nParameters\n{parameters}"
    return function
