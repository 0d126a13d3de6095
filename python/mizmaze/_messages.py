"""The library's errors, remarks and help, in Python's spelling."""

import os
import sys
import warnings
from collections.abc import Iterable
from types import FrameType

from mizmaze import _core
from mizmaze._table import COMMANDS, PUBLICATIONS, function_for, keyword_for


class NoAnswerError(RuntimeError):
    """The input is valid but has no answer: there is no path, or all tries are used up."""


# By the library's `Fault`.
_EXCEPTIONS = {1: NoAnswerError, 2: ValueError, 3: OSError, 4: KeyboardInterrupt}

# Python's words for each `phrase` of the library.
PHRASES = {
    "block formats hold": "an array, like npy, pbm, pgm and rle, holds",
    "folder example": "",
    "get stats": "the result has them as stats",
    "output option": "",
    "save a map": 'mizmaze.cave().save("level.tmx")',
    "save a sheet": 'mizmaze.tileset().save("sheet.png")',
    "saving": "save()",
    "solve a window": "use mizmaze.solve(window, ends=...)",
    "solve scenarios": "mizmaze.solve_scenarios()",
    "verify": "mizmaze.datasets.verify()",
    "write instead": "use passages, field() or to_networkx(), or write",
}

_CALLS = {
    name: f"mizmaze.{function_for(name)}()" for name in (*COMMANDS, *PUBLICATIONS, "redo", "rules")
}
_CALLS["stats"] = "the stats property"

_PLACEHOLDERS = {"FILE": "", "WxH": "(width, height)", "X,Y": "(x, y)"}


def _is_choice(key: str, word: str) -> bool:
    options = (command.options[key] for command in COMMANDS.values() if key in command.options)
    return any(word in (*it.choices, *it.placeholder.split("|")) for it in options)


def _as_literal(value: str) -> str:
    first, *thousands = value.removeprefix("-").split(",")
    is_number = first.replace(".", "", 1).isdigit() and all(
        len(group) == 3 and group.isdigit() for group in thousands
    )
    return value if is_number or value.startswith("'") else f'"{value}"'


def _spell_part(kind: str, text: str, name: str, value: str) -> str:
    """`--fill 45` is `fill=45`, and `--size must` is `size= must`."""
    key = keyword_for(name)
    match kind:
        case "label":
            return f"{key}:"
        case "option" if not _is_choice(key, value) or not value:
            return f"{key}= {value}".rstrip()
        case "option" | "setting":
            return f"{key}={_PLACEHOLDERS.get(value, _as_literal(value))}"
        case "command":
            return _CALLS.get(name, text)
        case "phrase":
            return PHRASES.get(name, text)
    return text


def spell(parts: Iterable["_core.MessagePart"]) -> str:
    return "".join(_spell_part(*(it.decode(errors="replace") for it in part)) for part in parts)


def spell_help(text: str) -> str:
    return spell(_core.parts_of_help(text))


def exception(
    fault: int, parts: list["_core.MessagePart"], error_number: int, path: bytes
) -> BaseException:
    """Called by `_core` for each error of the library."""
    if error_number != 0:
        return OSError(error_number, os.strerror(error_number), os.fsdecode(path))
    return _EXCEPTIONS[fault](spell(parts))


def warn(parts: list["_core.MessagePart"]) -> None:
    """Called by `_core` for each remark."""
    warn_user(spell(parts))


def warn_user(text: str) -> None:
    """The warning points at the user's line."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, stacklevel=level)
