"""Redraws docs/gallery.md and its pictures. Run it as docs/redraw."""

import re
import shlex
import subprocess
import tomllib
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
PICTURES = DOCS / "gallery"
COLUMNS = 2

HEADING = """\
# Gallery

Each picture is under the command that makes it. `docs/redraw` redraws them all from
`docs/gallery.toml`, and cuts them down to 256 colors to keep the files small.
"""


def draw(name: str, arguments: str) -> None:
    command = [str(ROOT / "run"), *shlex.split(arguments), "--quiet", "-o", name]
    subprocess.run(command, cwd=PICTURES, check=True)
    if name.endswith(".png"):
        with Image.open(PICTURES / name) as picture:
            small = picture.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
        small.save(PICTURES / name, optimize=True)


def table(entries: list[dict[str, str]]) -> str:
    lines = ["|" + " |" * COLUMNS, "|" + "---|" * COLUMNS]
    for first in range(0, len(entries), COLUMNS):
        row = entries[first : first + COLUMNS]
        captions = (f"**{entry['title']}**<br>`mizmaze {entry['run']}`" for entry in row)
        images = (f"![{entry['title']}](gallery/{file_name(entry)})" for entry in row)
        lines += [f"| {' | '.join(captions)} |", f"| {' | '.join(images)} |"]
    return "\n".join(lines)


def file_name(entry: dict[str, str]) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", entry["title"].lower()).strip("-")
    return f"{stem}.{entry.get('format', 'png')}"


def main() -> None:
    sections = tomllib.loads((DOCS / "gallery.toml").read_text(encoding="utf-8"))
    for old in PICTURES.iterdir():
        old.unlink()
    page = HEADING
    for title, entries in sections.items():
        for entry in entries:
            draw(file_name(entry), entry["run"])
        page += f"\n## {title}\n\n{table(entries)}\n"
    (DOCS / "gallery.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
