"""Prints python/mizmaze/_commands.pyi: the types of the keywords that the option table makes."""

import inspect
import subprocess
import sys
import textwrap
from collections.abc import Iterable

from mizmaze._functions import command_function
from mizmaze._table import COMMANDS, FUNCTIONS, PUBLICATIONS, Option, is_look, keyword_for
from mizmaze._values import annotation

HEADING = """\
# Made from the option table by `./check stub`. Do not edit.

import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from numpy.typing import NDArray

from mizmaze._automata import Census, Elementary, Pattern, Snowflake
from mizmaze._dungeon import Dungeon
from mizmaze._files import Source
from mizmaze._maps import Cave, Maze

Parts: TypeAlias = str | float | Sequence[Any] | Mapping[str, float] | NDArray[Any]
"""


def keyword_class(name: str, options: Iterable[Option], **more_types: str) -> str:
    """The type of a `**keywords`. Where options share a name, the type of any of them will do."""
    types: dict[str, list[str]] = {key: [more] for key, more in more_types.items()}
    for option in options:
        types.setdefault(keyword_for(option.name), []).append(annotation(option))
    members = (
        f"    {key}: {' | '.join(dict.fromkeys(kinds))} | None\n" for key, kinds in types.items()
    )
    return f"class {name}(TypedDict, total=False):\n{''.join(members)}"


def keyword_classes() -> list[str]:
    every_option = [it for command in COMMANDS.values() for it in command.options.values()]
    book = [it for key, it in PUBLICATIONS["book"].options.items() if key != "source"]
    census = [it for key, it in COMMANDS["census"].options.items() if key != "soups"]
    return [
        keyword_class("BookOptions", book, answers="int", age="int", cover="os.PathLike[str]"),
        keyword_class("CensusOptions", census),
        keyword_class("DatasetOptions", PUBLICATIONS["dataset"].options.values()),
        keyword_class("Looks", filter(is_look, every_option)),
    ]


def stub() -> str:
    definitions = [HEADING, *keyword_classes()]
    for name in FUNCTIONS:
        function = command_function(name)
        text = str(function.__doc__).replace("\\", "\\\\")
        body = textwrap.indent(f'"""{text}"""', "    ")
        definitions.append(f"def {name}{inspect.signature(function)}:\n{body}\n")
    formatter = [sys.executable, "-m", "ruff", "format", "--isolated", "--line-length=100"]
    return subprocess.check_output(
        [*formatter, "--stdin-filename=_commands.pyi"], input="\n".join(definitions), text=True
    )


if __name__ == "__main__":
    print(stub(), end="")
