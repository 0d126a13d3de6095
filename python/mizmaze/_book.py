"""Puzzle books."""

import json
import os
from typing import Any, cast

from mizmaze import _core
from mizmaze._files import Path, path_bytes
from mizmaze._keywords import thread_count
from mizmaze._publishing import filled, with_options_of
from mizmaze._table import Command

_COMMAND = Command.of(_core.book_command())


def book(path: Path, *, threads: int | None = None, **options: Any) -> dict[str, Any]:
    """Writes a puzzle book's interior as a PDF, ready to print.

    Returns its recipe and a list of its puzzles, which are also saved beside it.
    """
    name = path_bytes("path", path)
    if not name.lower().endswith(b".pdf"):
        raise ValueError(f"path= must end in .pdf, and {os.fsdecode(name)!r} does not")
    if isinstance(options.get("answers"), int):
        options["answers"] = str(options["answers"])
    recipe = filled(_core.BookRecipe(), _COMMAND, "book", options)
    return cast(dict[str, Any], json.loads(recipe.write(name, thread_count(threads))))


book.__module__ = "mizmaze"
with_options_of(_COMMAND, book)
