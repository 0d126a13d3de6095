"""Whatever stands for a file: a path, bytes, an open file, an array or a result."""

import io
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from mizmaze import _core
from mizmaze._values import wrong_type

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class _Readable(Protocol):
    def read(self) -> str | bytes: ...


class _LatticeMaze(Protocol):
    """One of the maze-dataset package's."""

    @property
    def connection_list(self) -> Any: ...


Path: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = "Path | bytes | _Readable | ArrayLike | Mapping[str, Any] | _LatticeMaze"


def path_bytes(key: str, path: object) -> bytes:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(key, "a path", path)
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise ValueError(f"{key}= is no path, since it holds a null byte")
    # Only on the command line is this a standard stream.
    return b"./-" if encoded == b"-" else encoded


def _npy_bytes(key: str, value: object) -> bytes:
    import numpy as np  # Here, since it takes longer than all the rest of `import mizmaze`.

    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{key}= has no shape: {error}") from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{key}= has the dtype {array.dtype}; use bool, integers or floats")
    if array.dtype.kind != "b":
        with np.errstate(invalid="ignore"):
            states = array.astype(np.uint8)
        # The library names the first entry that is no state.
        array = states if np.array_equal(states, array) else array.astype(np.float64)
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()


def as_file(key: str, value: Any) -> _core.File:
    """Errors will name a path by itself, and anything else by its keyword."""
    if isinstance(value, str) and "\n" in value:
        raise ValueError(f"{key}= takes a str as a path; give a file's text as text.encode()")
    if isinstance(value, str | os.PathLike):
        return _core.File.read(path_bytes(key, value))
    if hasattr(value, "read"):
        content = value.read()
        return _core.File(key, content.encode() if isinstance(content, str) else bytes(content))
    if isinstance(value, bytes | bytearray | memoryview):
        return _core.File(key, bytes(value))
    if isinstance(value, list | tuple) or any(
        hasattr(value, hook) for hook in ("__array__", "__array_interface__")
    ):
        return _core.File(key, _npy_bytes(key, value))
    raise wrong_type(key, "a path, bytes, an open file, an array or a result", value)
