"""Checks that includes run one way, and that public headers show no dependency."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Any folder of src/ that is not named here holds a subject.
SUBJECTS = "the subjects"
LAYERS = [
    "base",
    "grid",
    "analysis",
    "automaton",
    "draw",
    "figure",
    "formats",
    "recipe",
    SUBJECTS,
    "publish",
    "catalog",
]
# The layer of each public header, so that including one counts as including that layer.
PUBLIC_HEADERS = {
    "base": "bit_plane color context error geometry io message range seed version",
    "analysis": "field level physical solve statistics style",
    "automaton": "automaton simulation",
    "draw": "figure output",
    "formats": "scenario",
    "recipe": "recipe",
    SUBJECTS: "eller transform world",
    "catalog": "mizmaze",
}
LAYER_OF_PUBLIC = {
    f"mizmaze/{name}.hpp": layer
    for layer, names in PUBLIC_HEADERS.items()
    for name in names.split()
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"][^>"]+[>"])')


def layer_of(path: str) -> str:
    """For a path from src/ or include/. Unlisted public headers hold plain types, or make them."""
    folder = path.split("/")[0]
    if folder == "mizmaze":
        return LAYER_OF_PUBLIC.get(path, SUBJECTS if path.startswith("mizmaze/make_") else "grid")
    return folder if folder in LAYERS else SUBJECTS


def objection(path: str, include: str) -> str | None:
    if path.startswith("mizmaze/") and not re.fullmatch(r'<\w+>|"mizmaze/\w+\.hpp"', include):
        return "a public header includes only public and standard headers"
    if include.startswith(("<", '"hwy/')):
        return None
    included = include.strip('"')
    if not any((Path(top) / included).exists() for top in ("include", "src")):
        return "name a header by its path from src/"
    own, other = layer_of(path), layer_of(included)
    if LAYERS.index(other) > LAYERS.index(own):
        return f"{own} must not include {other}"
    return None


def objections(path: Path) -> Iterator[str]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if not (match := INCLUDE.match(line)):
            continue
        if fault := objection(Path(*path.parts[1:]).as_posix(), match[1]):
            yield f"{path}:{number}: {match[1]}: {fault}"


def main() -> int:
    paths = sorted(path for top in ("include", "src") for path in Path(top).rglob("*.[ch]pp"))
    found = [fault for path in paths for fault in objections(path)]
    print(*found, f"includes: {len(found)} faults in {len(paths)} files", sep="\n")
    return 1 if found or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
