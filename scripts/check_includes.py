"""Checks that includes run one way, that public headers show no dependency, and that only the
platform layer includes the operating system's headers."""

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
    "base": "big_int bit_plane color context error geometry io message range seed version",
    "analysis": "field level physical solve solver statistics style",
    "automaton": "automaton objects simulation",
    "draw": "figure output",
    "formats": "path_finder scenario",
    "recipe": "recipe",
    SUBJECTS: "eller transform world",
    "catalog": "mizmaze",
}
LAYER_OF_PUBLIC = {
    f"mizmaze/{name}.hpp": layer
    for layer, names in PUBLIC_HEADERS.items()
    for name in names.split()
}
PLATFORM_LAYER = Path("src/base/platform")
# Any other header with an extension is taken for the system's.
LIBRARY_HEADER = re.compile(
    r"<((cereal|emscripten|fast_float|fmt|hwy|isa-l|mizmaze|nanobind|nettle|nlohmann|rapidxml)/.+"
    r"|webp/.+|(jerror|jpeglib|nanosvg|stb_image)\.h"
    r"|(cairo|cairo-ft|cairo-pdf|fribidi|gif_lib|hb|hb-ot|linebreak|spng|tommath|utf8|zlib|zstd)\.h"
    r"|(clipper|pugixml)\.hpp|stddef\.h|stdint\.h)>"
)
# These are standard, but take names in the local code page on Windows, or lack what matters there.
UNPORTABLE = {"<csignal>", "<filesystem>", "<fstream>"}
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


def is_of_the_system(include: str) -> bool:
    if include.startswith('"'):
        return bool(re.match(r'"base/platform/(\w+/|system_path)', include))
    is_standard = re.fullmatch(r"<\w+>", include) and include not in UNPORTABLE
    return not is_standard and not LIBRARY_HEADER.fullmatch(include)


def fault_of(path: Path, include: str) -> str | None:
    if is_of_the_system(include) and not path.is_relative_to(PLATFORM_LAYER):
        return f"only {PLATFORM_LAYER.as_posix()} includes the operating system's headers"
    if path.parts[0] not in ("include", "src"):
        return None
    return objection(Path(*path.parts[1:]).as_posix(), include)


def objections(path: Path) -> Iterator[str]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if (match := INCLUDE.match(line)) and (fault := fault_of(path, match[1])):
            yield f"{path}:{number}: {match[1]}: {fault}"


def main() -> int:
    tops = ("include", "src", "cli", "capi", "python/src", "web/core")
    paths = sorted(path for top in tops for path in Path(top).rglob("*.[ch]pp"))
    found = [fault for path in paths for fault in objections(path)]
    print(*found, f"includes: {len(found)} faults in {len(paths)} files", sep="\n")
    return 1 if found or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
