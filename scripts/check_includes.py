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
    "catalog",
]
GENERATORS = {"maze", "automaton", "cave", "world"}
# The folder that each public header belongs to, so that including one counts as including that.
PUBLIC_HEADERS = {
    "base": "bit_plane color context error geometry io message range seed version",
    "grid": "cave cells elementary grid maze pattern rule snowflake",
    "analysis": "field level physical solve statistics style",
    "maze": "eller make_maze transform",
    "automaton": "automaton make_elementary make_snowflake simulation",
    "cave": "make_cave",
    "world": "world",
    "paint": "figure",
    "formats": "output scenario",
    "recipe": "mizmaze recipe",
}
LAYER_OF_PUBLIC = {
    f"mizmaze/{name}.hpp": layer
    for layer, names in PUBLIC_HEADERS.items()
    for name in names.split()
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"][^>"]+[>"])')


def objection_in_public_header(header: str, include: str) -> str | None:
    if header not in LAYER_OF_PUBLIC:
        return f"{header} has no layer; add it to scripts/check_includes.py"
    if not re.fullmatch(r'<\w+>|"mizmaze/[\w/]+\.hpp"', include):
        return "a public header includes only public and standard headers"
    return objection_in_layer(LAYER_OF_PUBLIC[header], include)


def objection_in_layer(layer: str, include: str) -> str | None:
    folder = LAYER_OF_PUBLIC.get(include[1:-1], include[1:].split("/")[0])
    if layer not in LAYERS:
        return f"src/{layer} is not a layer; add it to scripts/check_includes.py"
    if folder == "mizmaze":
        return "this header has no layer; add it to scripts/check_includes.py"
    if folder not in LAYERS:
        is_foreign = include.startswith("<") or folder == "hwy"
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
            objection = objection_in_public_header(path.relative_to("include").as_posix(), match[1])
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
