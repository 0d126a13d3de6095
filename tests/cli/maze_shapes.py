"""Reads the cells and the lines of mazes, for tests that judge them by geometry."""

import itertools
import re

import networkx as nx
import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter


def graph_of(saved):
    graph = nx.MultiGraph(map(tuple, saved["passages"]))
    graph.add_nodes_from(set(range(saved["cells"])) - set(saved["absent"]))
    return graph


def cells_of(saved):
    corners = np.array(saved["corners"]) / saved["unit"]
    rings = np.split(np.array(saved["polygons"]), np.cumsum(saved["corner_counts"])[:-1])
    return np.array([shapely.Polygon(corners[ring]) for ring in rings])


def strokes_of(svg):
    """The lines of a plot or a cut, in millimeters."""
    strokes = []
    for data in re.findall(r' d="([^"]*)"', svg):
        points = [
            tuple(map(float, point.split())) for point in re.split("[ML]", data.rstrip("Z"))[1:]
        ]
        strokes.append(points + points[:1] * data.endswith("Z"))
    return strokes


def count_crossings(strokes):
    """Pairs of straight pieces that cross, and do more than meet at an end."""
    ends = [pair for stroke in strokes for pair in itertools.pairwise(stroke)]
    pieces = shapely.linestrings([pair for pair in ends if pair[0] != pair[1]])
    first, second = pieces[shapely.STRtree(pieces).query(pieces, predicate="crosses")]
    # Coordinates are rounded, so a wall that ends on another may poke through by a hair.
    tips = shapely.union(shapely.boundary(first), shapely.boundary(second))
    return int((shapely.distance(shapely.intersection(first, second), tips) > 0.005).sum()) // 2


def draw_face(path, size=(300, 360)):
    """A shaded head in colors, which stands in for a photograph."""
    y, x = np.mgrid[0:360, 0:300]
    ground = np.dstack([230 - x / 3, 235 - y / 4, 250 - y / 5]).astype(np.uint8)
    picture = Image.fromarray(ground)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((20, 280, 280, 480), fill="#b02020")
    draw.ellipse((55, 30, 245, 250), fill="#302010")
    draw.ellipse((80, 80, 220, 290), fill="#f0c8a0")
    for left in (108, 164):
        draw.ellipse((left, 155, left + 28, 172), fill="#102040")
    draw.arc((115, 200, 185, 255), 20, 160, fill="#601010", width=8)
    picture.filter(ImageFilter.GaussianBlur(2)).resize(size).save(path)


def draw_cat(path):
    """A black figure on white."""
    picture = Image.new("L", (400, 400), 255)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((90, 170, 270, 370), fill=0)
    draw.ellipse((115, 70, 245, 190), fill=0)
    draw.polygon([(120, 120), (120, 35), (175, 85)], fill=0)
    draw.polygon([(240, 120), (240, 35), (185, 85)], fill=0)
    draw.arc((170, 200, 360, 368), 300, 100, fill=0, width=26)
    picture.save(path)
