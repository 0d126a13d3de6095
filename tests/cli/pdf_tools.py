"""PDFs as Poppler and qpdf see them."""

import io
import re
import subprocess

import numpy as np
from PIL import Image


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def info(path):
    lines = output_of("pdfinfo", path).decode().splitlines()
    return {key: value.strip() for key, value in (line.split(":", 1) for line in lines)}


def page_points(path):
    return tuple(map(float, re.match(r"([\d.]+) x ([\d.]+)", info(path)["Page size"]).groups()))


def check_is_sound(path):
    output_of("qpdf", "--check", path)
    for font in output_of("pdffonts", path).decode().splitlines()[2:]:
        assert font.split()[-5] == "yes", f"not embedded: {font}"


def text(path, page):
    return output_of("pdftotext", "-f", str(page), "-l", str(page), path, "-").decode()


def pixels(path, page, dpi=100, mode="L"):
    picture = output_of("pdftoppm", "-r", str(dpi), "-f", str(page), "-l", str(page), path)
    return np.array(Image.open(io.BytesIO(picture)).convert(mode))


def ink_box(gray, below=250):
    """Left, top, right and bottom."""
    rows, columns = np.nonzero(gray < below)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def contents(path):
    return output_of("qpdf", "--qdf", "--object-streams=disable", path, "-").decode("latin-1")
