"""Runs a real Godot without a window."""

import json
import os
import shutil
import subprocess
from pathlib import Path

GODOT = os.environ.get("GODOT", "godot")
SCRIPTS = Path(__file__).parent / "godot"


def run_godot(project, *arguments):
    """What it prints. It goes on after most errors, so any complaint is a failure."""
    result = subprocess.run(
        [GODOT, "--headless", "--path", project, *arguments],
        env=os.environ | {"HOME": str(project / ".home")},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout + result.stderr
    return result.stdout


def import_project(project):
    (project / "project.godot").touch()
    run_godot(project, "--import")


def ask_godot(project, script, *arguments):
    """Runs one of the scripts as fast as it can, and returns the JSON on its last line."""
    shutil.copy(SCRIPTS / script, project)
    printed = run_godot(project, "--fixed-fps", "60", "--script", script, "--", *arguments)
    return json.loads(printed.splitlines()[-1])
