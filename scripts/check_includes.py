"""Checks that includes run one way, and that public headers show no dependency."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = [
    "base",
    "grid",
    "analysis",
    "maze",
    "automaton",
    "cave",
    "world",
    "paint",
    "formats",
    "recipe",
    "publish",
]
GENERATORS = {"maze", "automaton", "cave", "world"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"][^>"]+[>"])')


def objection_in_public_header(include: str) -> str | None:
    if re.fullmatch(r'<\w+>|"mizmaze/[\w/]+\.hpp"', include):
        return None
    return "a public header includes only public and standard headers"


def objection_in_layer(layer: str, include: str) -> str | None:
    folder = include[1:].split("/")[0]
    if layer not in LAYERS:
        return f"src/{layer} is not a layer; add it to scripts/check_includes.py"
    if folder not in LAYERS:
        is_foreign = include.startswith("<") or folder in ("mizmaze", "hwy")
        return None if is_foreign else "name a header by its path from src/"
    if LAYERS.index(folder) > LAYERS.index(layer):
        return f"{layer}/ comes before {folder}/, and must not include it"
    if layer == "paint" and folder in GENERATORS:
        return "paint/ must not include a generator"
    return None


def objections(path: Path) -> Iterator[str]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if not (match := INCLUDE.match(line)):
            continue
        if path.parts[0] == "include":
            objection = objection_in_public_header(match[1])
        else:
            objection = objection_in_layer(path.parts[1], match[1])
        if objection:
            yield f"{path}:{number}: {match[1]}: {objection}"


def main() -> int:
    paths = sorted(path for top in ("include", "src") for path in Path(top).rglob("*.[ch]pp"))
    found = [objection for path in paths for objection in objections(path)]
    print(*found, f"includes: {len(found)} faults in {len(paths)} files", sep="\n")
    return 1 if found or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
