"""The shared library, its example, and its declarations for C#."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.cli.conftest import ROOT, launch

HEADER = re.sub(r"/\*.*?\*/", "", (ROOT / "include/mizmaze/mizmaze.h").read_text(), flags=re.S)
FUNCTIONS = re.findall(
    r"^MIZMAZE_API ([\w *]+)\s+(mizmaze_\w+)\((.*?)\);", HEADER, flags=re.S | re.M
)
STRUCTS = re.findall(r"typedef struct (\w+) \{(.*?)\}", HEADER, flags=re.S)
ENUMS = re.findall(r"typedef enum (\w+) \{(.*?)\}", HEADER, flags=re.S)
# A context is a class, so that it can be null.
CLASS = "[StructLayout(LayoutKind.Sequential)] public sealed class"
NUMBERS = {
    "void": "void",
    "size_t": "UIntPtr",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "int32_t": "int",
    "int64_t": "long",
    "double": "double",
}


@pytest.fixture
def built(mizmaze):
    return Path(mizmaze.path).parent


def test_null_arguments_cancellation_and_threads(built):
    subprocess.run(launch(built / "mizmaze_c_test"), check=True, timeout=300)


def test_books_and_datasets_are_the_commands(built, mizmaze, tmp_path):
    subprocess.run(
        [*launch(built / "mizmaze_c_test"), "publish"], check=True, timeout=300, cwd=tmp_path
    )
    # Both would refuse files that other options have made.
    mizmaze("dataset --verify --count 30 --seed 1 --no-paired -o data")
    made_in_c = (tmp_path / "book.pdf").read_bytes()
    mizmaze("book --count 2 --seed 2 -o book.pdf")
    assert (tmp_path / "book.pdf").read_bytes() == made_in_c


def test_the_example_makes_the_commands_cave(built, mizmaze, tmp_path):
    words = [*launch(built / "mizmaze_c_example"), "level 3", tmp_path / "level.svg"]
    signs = np.array([list(row) for row in subprocess.check_output(words, text=True).split()])
    cave = ["cave", "--size", "60x24", "--seed", "level 3"]
    assert np.array_equal(signs == "#", mizmaze.array(cave))
    solution = mizmaze.json(cave, "--solve")["paths"]["solution"]
    assert np.flatnonzero(signs == "*").tolist() == sorted(solution)
    assert (tmp_path / "level.svg").read_bytes() == mizmaze(cave, "--format svg")


@pytest.mark.posix
def test_the_library_has_a_soname_and_exports_only_the_header(built):
    library = built / "libmizmaze.so"
    assert "[libmizmaze.so.1]" in subprocess.check_output(["readelf", "-d", library], text=True)
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", "-j", library], text=True)
    assert sorted(symbols.split()) == sorted(name for _, name, _ in FUNCTIONS)


def pascal_case(name):
    return name.lower().removeprefix("mizmaze_").title().replace("_", "")


def plain_type(kind):
    return "IntPtr" if "*" in kind else NUMBERS.get(kind) or pascal_case(kind)


def parameter_type(kind):
    bare = kind.removeprefix("const ").rstrip("*")
    if kind.endswith("**"):
        return "out IntPtr"
    if bare == "char":
        return "[MarshalAs(UnmanagedType.LPUTF8Str)] string"
    if kind in ("const void*", "const uint8_t*", "uint8_t*"):
        return "byte[]" if kind.startswith("const") else "[Out] byte[]"
    if kind == "const int32_t*":
        return "int[]"
    if bare in dict(STRUCTS):
        return f"{'[In]' if kind.startswith('const') else 'out'} {pascal_case(bare)}"
    return plain_type(kind)


def declared(text, separator):
    """The types and names in a list, in which a callback counts as a plain pointer."""
    text = re.sub(r"\w+ \(\*(\w+)\)\(.*?\)", r"void* \1", " ".join(text.split()))
    return [part.strip().rsplit(" ", 1) for part in text.split(separator) if " " in part.strip()]


def csharp():
    lines = []
    for name, body in ENUMS:
        members = (
            f"{pascal_case(key)} = {value}" for key, value in re.findall(r"(\w+) = (\d+)", body)
        )
        lines.append(f"public enum {pascal_case(name)} {{ {', '.join(members)} }}")
    for name, body in STRUCTS:
        fields = (f"public {plain_type(kind)} {field};" for kind, field in declared(body, ";"))
        kind = CLASS if name == "mizmaze_context" else "public struct"
        lines.append(f"{kind} {pascal_case(name)} {{ {' '.join(fields)} }}")
    for result, name, parameters in FUNCTIONS:
        listed = ", ".join(
            f"{parameter_type(kind)} {key}" for kind, key in declared(parameters, ",")
        )
        if name == "mizmaze_buffer_free":
            listed = listed.replace("out ", "ref ")
        lines.append("[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]")
        lines.append(f"public static extern {plain_type(result)} {name}({listed});")
    return " ".join([*lines, "}"])


def test_csharp_declares_the_header():
    declarations = (ROOT / "engines/csharp/Mizmaze.cs").read_text().partition("#endif")[2]
    assert declarations.split() == csharp().split()
