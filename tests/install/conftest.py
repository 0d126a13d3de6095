import os
from pathlib import Path

import pytest

from tests.cli.conftest import ROOT, Mizmaze
from tests.install.tools import output_of


@pytest.fixture(scope="session")
def build():
    return Path(os.environ.get("MIZMAZE_BUILD", ROOT / "build")).resolve()


@pytest.fixture(scope="session")
def prefix(build, tmp_path_factory):
    """Installed outside the checkout, and then moved."""
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def mizmaze(prefix, tmp_path):
    command = Mizmaze(tmp_path)
    command.path = str(prefix / "bin/mizmaze")
    return command
