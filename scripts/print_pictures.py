"""Redraws docs/print/ from the commands in the guides to printing and fabrication."""

import contextlib
import io
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

DOCS = Path(__file__).resolve().parents[1] / "docs"
GAP = 12


def run_guides(program: Path) -> None:
    Path("class.txt").write_text("Ivy\nJill\nBartholomew\n", "utf-8")
    for guide in ("printing.md", "classroom.md", "fabrication.md"):
        for line in re.findall(r"^mizmaze (.*)", (DOCS / guide).read_text("utf-8"), re.MULTILINE):
            seed = [] if "--seed" in line else ["--seed", "1"]
            subprocess.run([program, *shlex.split(line), *seed, "--quiet"], check=True)


def page(name: str, number: int) -> Image.Image:
    only = ["-f", str(number), "-l", str(number)]
    drawn = subprocess.check_output(
        ["pdftoppm", "-scale-to-x", "-1", "-scale-to-y", "1400", *only, name]
    )
    return Image.open(io.BytesIO(drawn)).reduce(3)


def lines(name: str) -> Image.Image:
    """A hairline would not show."""
    svg = Path(name).read_bytes().replace(b'stroke-width="0.02"', b'stroke-width="0.3"')
    drawn = subprocess.check_output(["rsvg-convert", "-h", "900", "-b", "white"], input=svg)
    return Image.open(io.BytesIO(drawn)).convert("RGB").reduce(2)


def mesh(name: str) -> Image.Image:
    """Seen from the front and above, with lower and farther facets painted first."""
    side = 1200
    layout = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "V2")])
    facets = np.fromfile(name, layout, offset=84)
    view = np.array([[0.94, 0.34, 0], [0.26, -0.72, -0.64], [0.22, -0.6, 0.77]])
    corners = facets["corners"] @ view.T
    flat = corners[..., :2] - (corners.min((0, 1)) + corners.max((0, 1)))[:2] / 2
    flat = flat * 0.47 * side / np.abs(flat).max() + side / 2
    picture = Image.new("RGB", (side, side), "white")
    pen = ImageDraw.Draw(picture)
    heights = facets["corners"][..., 2]
    for i in np.lexsort((corners[..., 2].mean(1), heights.max(1) + heights.min(1))):
        normal = facets["normal"][i]
        if normal @ view[2] > 0:
            light = 0.45 + normal @ [-0.15, -0.05, 0.3] + 0.25 * heights[i].min() / heights.max()
            pen.polygon(flat[i].ravel().tolist(), tuple(int(light * c) for c in (250, 190, 110)))
    return picture.reduce(3)


def save_row(name: str, pictures: list[Image.Image], colors: int = 32) -> None:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    row = Image.new("RGB", (width, pictures[0].height + 2 * GAP), "#c8c8c8")
    left = GAP
    for picture in pictures:
        row.paste(picture, (left, GAP))
        left += picture.width + GAP
    row.quantize(colors, Image.Quantize.FASTOCTREE).save(DOCS / "print" / name, optimize=True)


def main(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        run_guides(program)
        sheets = ["class.pdf", "threes.pdf", "kruskal.pdf", "names.pdf"]
        save_row("worksheet.png", [page(name, 1) for name in sheets])
        inside = [page("book.pdf", number) for number in (5, 15, 17, 35)]
        save_row("book.png", [page("cover.pdf", 1), *inside], colors=128)
        save_row("plots.png", [lines(f"{name}.svg") for name in ("plot", "colors", "loops")])
        save_row("cuts.png", [lines(f"{name}.svg") for name in ("cut", "ornament")])
        save_row("meshes.png", [mesh(f"{name}.stl") for name in ("round", "cave", "flake")])


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
