import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

COMMAND = os.environ.get("MIZMAZE") or str(Path(sysconfig.get_path("scripts"), "mizmaze"))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """What the command that came with the package prints. Arguments are split at spaces."""
    return lambda line: subprocess.check_output([COMMAND, *line.split(), "--quiet"])


@pytest.fixture
def command_json(command):
    return lambda line: json.loads(command(f"{line} --format json"))
