"""Runs clang-tidy on all cores over a build's sources, skipping those that passed as they are.

usage: python -m scripts.tidy BUILD_FOLDER [SOURCE...]
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

TIDY = "clang-tidy-22"
COMPILER = "clang++-22"
SCANNER = "clang-scan-deps-22"
ROOT = Path(__file__).resolve().parent.parent
# Every SIMD target is the same source, so one is enough.
EXTRA_FLAGS = ("-DHWY_COMPILE_ONLY_STATIC", "-Wno-unknown-warning-option")

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Source:
    path: Path
    flags: Flags
    record: Path
    """Exists if the source has passed as it is."""


def project_files_read(database: Path) -> dict[Path, list[Path]]:
    """For each source, itself and the headers of ours that it includes."""
    rules = subprocess.check_output([SCANNER, f"-compilation-database={database}"], text=True)
    files = {}
    for rule in rules.replace("\\\n", " ").splitlines():
        paths = [Path(name) for name in shlex.split(rule.partition(": ")[2])]
        files[paths[0]] = [path for path in paths if path.is_relative_to(ROOT)]
    return files


def list_sources(build: Path) -> list[Source]:
    database = build / "compile_commands.json"
    settings = subprocess.check_output([TIDY, "--version"])
    settings += (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()
    files_read = project_files_read(database)
    sources = []
    for entry in json.loads(database.read_text(encoding="utf-8")):
        path = Path(entry["file"])
        command = shlex.split(entry["command"])
        digest = hashlib.sha256(settings + entry["command"].encode())
        for file in files_read[path]:
            digest.update(file.read_bytes())
        flags = (*command[1 : command.index("-o")], *EXTRA_FLAGS)
        sources.append(Source(path, flags, build / "passed" / digest.hexdigest()))
    return sources


def precompile(build: Path, folder: Path, flags: Flags) -> Path:
    """The common headers, for sources with these flags."""
    output = folder / f"{hashlib.sha256(shlex.join(flags).encode()).hexdigest()}.pch"
    command = [COMPILER, *flags, "-fpch-instantiate-templates", "-o", str(output)]
    if any(flag.startswith("-DGTEST_") for flag in flags):
        command += ["-include", "gtest/gtest.h"]
    subprocess.check_call([*command, "-xc++-header", str(build / "common_headers.hpp")])
    return output


def passes(headers: dict[Flags, Path], source: Source) -> bool:
    command = [TIDY, "--quiet", str(source.path), "--", *source.flags]
    if source.flags in headers:
        command += ["-include-pch", str(headers[source.flags])]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
        return False
    source.record.touch()
    return True


def main(build: Path, chosen: set[Path]) -> int:
    sources = [source for source in list_sources(build) if not chosen or source.path in chosen]
    if unknown := chosen - {source.path for source in sources}:
        sys.exit(f"clang-tidy: {min(unknown)} is not a source of {build}")
    (build / "passed").mkdir(exist_ok=True)
    changed = [source for source in sources if not source.record.exists()]
    all_flags = [source.flags for source in changed if source.path.suffix == ".cpp"]
    shared_flags = [flags for flags in set(all_flags) if all_flags.count(flags) > 1]
    with TemporaryDirectory(dir=build) as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        outputs = pool.map(partial(precompile, build, Path(folder)), shared_flags)
        headers = dict(zip(shared_flags, outputs, strict=True))
        failures = list(pool.map(partial(passes, headers), changed)).count(False)
    print(f"clang-tidy: {len(sources) - failures} of {len(sources)} files are clean")
    return 0 if sources and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), {Path(name).resolve() for name in sys.argv[2:]}))
