"""Prints python/mizmaze/_commands.pyi: the types of the functions that the option table makes."""

import inspect
import subprocess
import sys
import textwrap

from mizmaze._functions import command_function
from mizmaze._table import FUNCTIONS

HEADING = """\
# Made from the option table by `./check stub`. Do not edit.

import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

from mizmaze._automata import Census, Elementary, Pattern, Snowflake
from mizmaze._dungeon import Dungeon
from mizmaze._files import Source
from mizmaze._maps import Cave, Maze

Parts: TypeAlias = str | float | Sequence[Any] | Mapping[str, float] | NDArray[Any]
"""


def stub() -> str:
    definitions = [HEADING]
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
