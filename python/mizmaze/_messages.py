"""The library's errors and remarks, as exceptions and warnings that speak of Python."""

import errno
import os
import re
import sys
import warnings
from types import FrameType

from mizmaze._table import COMMANDS, function_for, keyword_for


class NoAnswerError(RuntimeError):
    """The input is valid but has no answer: there is no path, or all tries are used up."""


# By the library's `Fault`.
_EXCEPTIONS = {1: NoAnswerError, 2: ValueError, 3: OSError, 4: KeyboardInterrupt}

# Advice for the command line, and what it means here.
_PHRASES = {
    r"mizmaze rules lists": "mizmaze.rules() lists",
    r"save it as JSON, and use mizmaze solve with --ends": "use mizmaze.solve(window, ends=...)",
    r"mizmaze solve MAP --scen .*": "mizmaze.solve_scenarios()",
    r"mizmaze render FILE -o FILE\.rle": 'mizmaze.load(...).encode("rle")',
    r"mizmaze tileset -o (\S+)": r'mizmaze.tileset().save("\1")',
    r"mizmaze cave -o (\S+)": r'mizmaze.cave().save("\1")',
    r"write -o FILE.json, and give that to mizmaze stats": "the result has them as stats",
    r"save it as JSON, and give that to mizmaze solve": "use mizmaze.solve(window, ends=...)",
    r"--at=X,Y": "at=(x, y)",
    r"--size WxH": "size=(width, height)",
    r" The argument may name one too\.": "",
    r"-o FILE\.csv has": "history() has",
    r"with -o FILE": "with save()",
    r"; the same as the (FILE )?argument": "",
    r" or with --live": "",
    r"printed on standard error": "the result's seed tells it",
    r"that stats prints": "in the result's stats",
    r" Repeatable\.": "",
    r"Like render,": "Like load(),",
    r"it says why and exits with status 1": "it raises NoAnswerError",
    r"^npy, pbm, pgm and rle hold (.*)\nwrite .*": r"an array, like npy, pbm, pgm and rle, holds \1"
    "\nuse passages, field() or to_networkx(), or write png, svg, txt or json",
    r"^(-o |--format: )": "",
    r"(--[a-z-]+) FILE": r"\1",
}
_FLAG = r"(?<![^\s(])--([a-z][a-z0-9-]*)(?: (-?[\w%][\w%,-]*(?:\.\d+)?)(?<!,))?"

# What a pattern's own attributes tell.
_NEWS = r"stopped at generation |.* since generation [\d,]+$"


def _as_keyword(flag: re.Match[str]) -> str:
    """`--fill 45` is `fill=45`, and `--size must` is `size= must`."""
    name, word = flag.groups()
    key = keyword_for(name)
    options = [command.options[key] for command in COMMANDS.values() if key in command.options]
    if word is not None and re.fullmatch(r"-?[\d.]+|\d{1,3}(,\d{3})+", word):
        return f"{key}={word}"
    if word is not None and (word[0].isdigit() or any(word in it.choices for it in options)):
        return f'{key}="{word}"'
    if flag.string.startswith(":", flag.end(1)):
        return key
    return f"{key}= {word}" if word else f"{key}="


def in_python(text: str) -> str:
    """Rewrites a message or a line of help that was written for the command line."""
    for pattern, replacement in _PHRASES.items():
        text = re.sub(pattern, replacement, text)
    text = re.sub(
        rf"\bmizmaze (redo|{'|'.join(COMMANDS)})\b(?! (?:maze|cave))",
        lambda command: f"mizmaze.{function_for(command[1])}()",
        text,
    )
    return re.sub(_FLAG, _as_keyword, text)


def _os_error(message: str) -> OSError | None:
    """The subclass of OSError for a message such as `cannot read x: permission denied`."""
    if match := re.fullmatch(r"cannot \w+ (.*): ([^:]+)", message, re.DOTALL):
        for number in errno.errorcode:
            if os.strerror(number).lower() == match[2]:
                return OSError(number, os.strerror(number), match[1])
    return None


def exception(fault: int, message: bytes) -> BaseException:
    """Called by `_core` for each error of the library."""
    text = message.decode(errors="replace")
    return _os_error(text) or _EXCEPTIONS[fault](in_python(text))


def warn(remark: bytes) -> None:
    """Called by `_core` for each remark."""
    text = remark.decode(errors="replace")
    if not re.match(_NEWS, text):
        warn_user(in_python(text))


def warn_user(text: str) -> None:
    """The warning points at the user's line."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, stacklevel=level)
