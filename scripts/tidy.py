"""Runs clang-tidy on all cores over a build's sources, skipping those that passed as they are."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

TIDY = "clang-tidy-19"


def fingerprint(entry: dict[str, str], settings: bytes) -> str:
    """A hash of what a verdict rests on: the settings, the flags, and our files that it reads."""
    command = shlex.split(entry["command"])
    output = command.index("-o")
    del command[output : output + 2]
    rule = subprocess.check_output([*command, "-MM"], cwd=entry["directory"], text=True)
    digest = hashlib.sha256(settings + entry["command"].encode())
    for name in shlex.split(rule.replace("\\\n", " "))[1:]:
        digest.update(Path(entry["directory"], name).read_bytes())
    return digest.hexdigest()


def passes(build: Path, settings: bytes, entry: dict[str, str]) -> bool:
    record = build / "passed" / fingerprint(entry, settings)
    if record.exists():
        return True
    # Every SIMD target is the same source, so one is enough.
    command = [
        TIDY,
        "-p",
        str(build),
        "--quiet",
        "--extra-arg=-DHWY_COMPILE_ONLY_STATIC",
        "--extra-arg=-Wno-unknown-warning-option",
    ]
    result = subprocess.run([*command, entry["file"]], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
        return False
    record.touch()
    return True


def main(build: Path) -> int:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    settings = subprocess.check_output([TIDY, "--version"])
    settings += Path(".clang-tidy").read_bytes() + Path(__file__).read_bytes()
    (build / "passed").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(partial(passes, build, settings), entries))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
