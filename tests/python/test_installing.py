import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import mizmaze
import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_the_command_has_the_same_version(command):
    assert command("--version").decode() == f"mizmaze {mizmaze.__version__}\n"


def test_the_command_ends_quietly_when_its_reader_does():
    words = [sys.executable, "-m", "mizmaze", "maze", "--size=500", "--seed=1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"+"
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


@pytest.mark.parametrize("has_compiler", [True, False])
def test_a_source_build_names_all_that_it_lacks(tmp_path, has_compiler):
    (tmp_path / "usr" / "include").mkdir(parents=True)
    (tmp_path / "usr" / "include" / "zlib.h").touch()
    words = [shutil.which("cmake"), "-GNinja", "-S", ROOT, "-B", "build", "-DSKBUILD=2"]
    words += [f"-DCMAKE_FIND_ROOT_PATH={tmp_path}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"]
    environment = os.environ if has_compiler else {"PATH": str(tmp_path), "CXX": "g++"}
    result = subprocess.run(words, capture_output=True, text=True, env=environment)
    assert result.returncode != 0
    named = set(result.stderr.split("apt-get install ")[1].splitlines()[0].split())
    assert named >= {"libcairo2-dev", "libcli11-dev", "libhwy-dev", "nlohmann-json3-dev"}
    assert named >= {"libcereal-dev", "libfast-float-dev", "libutfcpp-dev"}
    assert ("g++" in named) == ("zlib1g-dev" in named) == (not has_compiler)
