"""Programs that are built against the installed libraries."""

import shlex
import subprocess

import numpy as np
import pytest

from tests.cli.conftest import ROOT
from tests.install.tools import build_project, check_puzzle_example, files_under, output_of

EXAMPLES = ROOT / "examples"


def pkg_config(prefix, *words):
    [folder] = prefix.rglob("pkgconfig")
    return shlex.split(output_of("pkg-config", *words, PKG_CONFIG_PATH=str(folder)))


def check_level_example(program, mizmaze):
    printed = output_of(program, "level 3", mizmaze.folder / "level.svg")
    signs = np.array([list(row) for row in printed.split()])
    assert np.array_equal(signs == "#", mizmaze.array("cave --size 60x24", ["--seed", "level 3"]))


def test_cpp_by_find_package(prefix, mizmaze, tmp_path):
    # Users need none of the libraries that are only headers.
    lacking = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ["nlohmann_json", "CLI11"]]
    build_project(EXAMPLES / "cpp", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}", *lacking)
    check_puzzle_example(tmp_path / "build/puzzle", mizmaze)


def test_cpp_by_pkg_config_with_every_header_and_object(prefix, mizmaze, tmp_path):
    headers = files_under(prefix / "include")
    assert headers == files_under(ROOT / "include")
    included = [f"-include{header}" for header in sorted(headers)]
    flags = pkg_config(prefix, "--cflags", "--libs", "mizmaze")
    at = flags.index("-lmizmaze++")
    flags[at : at + 1] = ["-Wl,--whole-archive", flags[at], "-Wl,--no-whole-archive"]
    source = EXAMPLES / "cpp/puzzle.cpp"
    output_of("c++", "-std=c++20", *included, source, *flags, "-o", tmp_path / "puzzle")
    check_puzzle_example(tmp_path / "puzzle", mizmaze)


def test_c_by_find_package(prefix, mizmaze, tmp_path):
    lacking = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ["fmt", "PkgConfig"]]
    build_project(EXAMPLES / "c", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}", *lacking)
    check_level_example(tmp_path / "build/level", mizmaze)


def test_c_by_pkg_config(prefix, mizmaze, tmp_path):
    flags = pkg_config(prefix, "--cflags", "--libs", "mizmaze-c")
    [folder] = pkg_config(prefix, "--variable=libdir", "mizmaze-c")
    program = tmp_path / "level"
    output_of("cc", EXAMPLES / "c/level.c", *flags, f"-Wl,-rpath,{folder}", "-o", program)
    check_level_example(program, mizmaze)


def test_the_c_component_is_whole_by_itself(build, mizmaze, tmp_path):
    output_of("cmake", "--install", build, "--component", "c", "--prefix", tmp_path / "c")
    build_project(EXAMPLES / "c", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={tmp_path / 'c'}")
    check_level_example(tmp_path / "build/level", mizmaze)


@pytest.mark.parametrize("name", ["mizmaze", "mizmaze-c"])
def test_pkg_config_knows_the_version(prefix, mizmaze, name):
    assert pkg_config(prefix, "--modversion", name) == mizmaze.text("--version").split()[1:]


@pytest.mark.parametrize(
    ("request_", "reason"), [("99", "compatible"), ("COMPONENTS rust", "NOT FOUND")]
)
def test_find_package_refuses_what_is_not_there(prefix, tmp_path, request_, reason):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(user C)\n"
        f"find_package(mizmaze {request_} REQUIRED)\n"
    )
    words = ["cmake", "-GNinja", "-Bbuild", f"-DCMAKE_PREFIX_PATH={prefix}"]
    result = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode != 0
    assert reason in " ".join(result.stderr.split())
