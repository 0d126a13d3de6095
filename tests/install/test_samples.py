"""The manual's samples in C++ and CMake, and its commands for pkg-config."""

import re

import pytest

from tests.cli.conftest import ROOT
from tests.install.tools import output_of


def samples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), flags=re.S)
    assert found
    return found


@pytest.fixture
def shell(prefix, tmp_path):
    [folder] = prefix.rglob("pkgconfig")
    paths = {"PKG_CONFIG_PATH": str(folder), "LD_LIBRARY_PATH": str(folder.parent)}
    return lambda script: output_of("bash", "-ec", script, cwd=tmp_path, **paths)


@pytest.mark.parametrize("sample", samples("cpp.md", "cpp"), ids=lambda _: "program")
def test_a_cpp_sample_runs(shell, tmp_path, sample):
    (tmp_path / "sample.cpp").write_text(sample)
    shell("c++ -std=c++20 sample.cpp $(pkg-config --cflags --libs mizmaze) -o sample; ./sample")


def test_the_commands_for_pkg_config_work(shell, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    [commands] = [sample for sample in samples("install.md", "sh") if "pkg-config" in sample]
    shell(commands)
    assert "dead ends" in shell("./puzzle 1 puzzle.svg")
    assert "*" in shell("./level 1 level.svg")


def test_the_cmake_samples_are_lines_of_the_example():
    example = (ROOT / "examples/cpp/CMakeLists.txt").read_text()
    for sample in samples("install.md", "cmake"):
        assert set(sample.splitlines()) <= {line.strip() for line in example.splitlines()}
