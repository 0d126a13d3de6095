import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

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


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    # Even without a dashboard the scheduler serves HTTP, by default on a fixed port.
    with (
        LocalCluster(
            host="127.0.0.1",
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path_factory.mktemp("dask")),
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client
