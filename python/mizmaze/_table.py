"""The library's option table, and the names that its entries have in Python."""

import keyword
from typing import NamedTuple, Self

from mizmaze import _core

_KEYWORDS = {"from": "source", "pass": "passes"}
_RENAMED_COMMANDS = {"render": "load"}


def keyword_for(option_name: str) -> str:
    name = _KEYWORDS.get(option_name) or option_name.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def function_for(command_name: str) -> str:
    return _RENAMED_COMMANDS.get(command_name, command_name)


class Option(NamedTuple):
    name: str
    type: str
    placeholder: str
    default: str
    choices: tuple[str, ...]
    repeatable: bool
    help: str
    group: str
    has_no_top: bool
    takes_mix: bool


class Command(NamedTuple):
    name: str
    summary: str
    operands: str
    description: str
    options: dict[str, Option]
    """By keyword."""
    makes_figure: bool

    @classmethod
    def of(cls, row: "_core.CommandRow") -> Self:
        name, summary, operands, description, options, makes_figure = row
        by_keyword = {keyword_for(option[0]): Option(*option) for option in options}
        return cls(name, summary, operands, description, by_keyword, makes_figure)

    @property
    def operand(self) -> str | None:
        """The keyword that may be given by position, as on the command line."""
        if self.operands in ("FILE", "[FILE]"):
            return "source"
        words = tuple(self.operands.split("|"))
        return next((key for key, option in self.options.items() if option.choices == words), None)

    @property
    def needs_operand(self) -> bool:
        return self.operand is not None and not self.operands.startswith("[")


_ALL = [Command.of(row) for row in _core.commands()]
COMMANDS = {command.name: command for command in _ALL if command.makes_figure}
# These write files, and so have functions of their own.
PUBLICATIONS = {command.name: command for command in _ALL if not command.makes_figure}
FUNCTIONS = {function_for(name): command for name, command in COMMANDS.items()}

_LOOK_GROUPS = {option.group for option in COMMANDS["render"].options.values()}
_LOOK_GROUPS -= {"Input", "Transforms", "Side-on levels"}


def is_look(option: Option) -> bool:
    """Whether an option changes only how the cells are shown."""
    return option.group in _LOOK_GROUPS or option.name == "plot"
