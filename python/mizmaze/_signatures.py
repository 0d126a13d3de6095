"""A command's signature and docstring, for help() and for the type stub."""

import functools
import textwrap
from inspect import Parameter, Signature

from mizmaze._messages import spell_help
from mizmaze._table import Command, Option
from mizmaze._values import annotation

_RESULTS = {
    "maze": "Maze",
    "cave": "Cave",
    "dungeon": "Dungeon",
    "life": "Pattern",
    "census": "Census",
    "elementary": "Elementary",
    "snowflake": "Snowflake",
    "tileset": "Maze",
}
_THREADS = "The most threads to use; left out, one for each core. It never changes the result."


class _Source(str):
    """An annotation, which a signature shows without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _parameter(command: Command, key: str, option: Option, operand: str | None) -> Parameter:
    kind = Parameter.POSITIONAL_OR_KEYWORD if key == operand else Parameter.KEYWORD_ONLY
    if key == operand and command.needs_operand:
        return Parameter(key, kind, annotation=_Source(annotation(option)))
    if option.type == "flag":
        return Parameter(key, kind, default=False, annotation=_Source("bool"))
    # Presets and other options change defaults, so only None can stand for one.
    return Parameter(key, kind, default=None, annotation=_Source(f"{annotation(option)} | None"))


def signature(command: Command) -> Signature:
    """The class of a result that depends on the input is left open."""
    operand = command.operand
    parameters = [_parameter(command, key, it, operand) for key, it in command.options.items()]
    parameters.sort(key=lambda parameter: parameter.kind)
    parameters.append(
        Parameter("threads", Parameter.KEYWORD_ONLY, default=None, annotation=_Source("int | None"))
    )
    return Signature(parameters, return_annotation=_Source(_RESULTS.get(command.name, "Any")))


def _paragraph(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, 88, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


@functools.cache
def _explanation(option: Option) -> str:
    sentences = [spell_help(option.help)]
    if option.type == "file":
        sentences.append("A path, bytes, an open file, an array or a result.")
    if option.choices:
        sentences.append(f"{'Or one' if option.type == 'file' else 'One'} of")
        sentences.append(f"{', '.join(map(repr, option.choices))}.")
    if option.repeatable or (option.takes_mix and option.choices):
        sentences.append("One, or a list of them.")
    elif option.takes_mix:
        sentences.append("A mix is a str, a range of sides, or a list of (width, height).")
    if option.default:
        sentences.append(f"Default: {option.default}.")
    return _paragraph(" ".join(sentences), "    ")


def docstring(command: Command) -> str:
    lines = [f"{command.summary}.", "", _paragraph(spell_help(command.description))]
    lines += ["", "Parameters", "----------"]
    for key, option in command.options.items():
        has_form = option.placeholder and option.type not in ("choice", "file")
        lines += [f"{key} : {option.placeholder}" if has_form else key, _explanation(option)]
    return "\n".join([*lines, "threads : N", _paragraph(_THREADS, "    "), ""])
