"""What ./check dist has written."""

import re
import tarfile
import zipfile

import pytest

from tests.cli.conftest import ROOT
from tests.cli.test_c_api import FUNCTIONS
from tests.install.tools import output_of

DIST = ROOT / "build/dist"
BUNDLED = ["cairo", "pixman", "freetype", "harfbuzz", "fribidi", "libunibreak", "DejaVu Sans"]
BUNDLED += ["clipper", "zlib", "zstd", "isa-l", "libspng", "giflib", "pugixml", "nettle", "fmt"]
BUNDLED += ["libjpeg-turbo", "libwebp", "stb", "nanosvg", "libtommath"]


def unpacked(pattern, folder):
    [path] = DIST.glob(pattern)
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder)
    else:
        with tarfile.open(path) as archive:
            archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize(
    ("pattern", "more"),
    [
        ("*windows*.zip", ["mingw-w64"]),
        ("*linux*.tar.gz", []),
        ("*manylinux*.whl", ["nanobind", "robin-map", "cereal"]),
    ],
)
def test_each_has_the_licenses_of_what_it_bundles(pattern, more, tmp_path):
    folder = unpacked(pattern, tmp_path)
    [notices] = folder.rglob("THIRD-PARTY-LICENSES.txt")
    text = notices.read_text(errors="replace")
    for work in [*BUNDLED, "libc++", *more]:
        assert re.search(rf"^=+ {re.escape(work)}.* =+\n\n(?!\n\n=+ )\s*\S", text, flags=re.M), work
    assert [it.read_text() for it in folder.rglob("LICENSE")] == [(ROOT / "LICENSE").read_text()]


@pytest.mark.parametrize("pattern", ["*linux*.tar.gz", "*manylinux*.whl"])
def test_linux_needs_only_the_c_runtime_of_glibc_2_28(pattern, tmp_path):
    files = [path for path in unpacked(pattern, tmp_path).rglob("*") if path.is_file()]
    programs = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    assert len(programs) >= 2
    for program in programs:
        headers = output_of("objdump", "--private-headers", program)
        needed = set(re.findall(r"NEEDED +(lib[^.]+)", headers))
        assert needed <= {"libc", "libm", "libpthread", "libdl"}
        assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))) <= 28


def test_windows_needs_only_its_own_libraries(tmp_path):
    [top] = unpacked("*windows*.zip", tmp_path).iterdir()
    for name in ("mizmaze.exe", "mizmaze.dll"):
        headers = output_of("objdump", "--private-headers", top / "bin" / name)
        needed = re.findall(r"dll name: (.+)\.dll", headers.lower())
        assert "kernel32" in needed
        assert all(re.fullmatch("kernel32|advapi32|shell32|api-ms-win-.+", it) for it in needed)
    exported = re.findall(r"^\t\[ *\d+\] (\w+)$", headers, flags=re.M)
    assert sorted(exported) == sorted(name for _, name, _ in FUNCTIONS)
    assert (top / "include/mizmaze/mizmaze.h").exists()
    assert (top / "lib/mizmaze.lib").exists()
