"""Plain readers of scenes and models, written from the formats' own descriptions."""

import base64
import io
import json
import re
import struct

import numpy as np

STRING = r'"(?:[^"\\]|\\.)*"'


def tile_ids(mizmaze, *level):
    return np.loadtxt(io.BytesIO(mizmaze(*level, "--format csv")), int, delimiter=",", ndmin=2)


def read_scene(text):
    """A dictionary for each section, with its attributes and properties. Strings are decoded."""
    sections = []
    for line in text.split("\n"):
        if heading := re.fullmatch(rf"\[(\w+)((?: \w+=(?:{STRING}|\d+|\[{STRING}\]))*)\]", line):
            pairs = re.findall(rf" (\w+)=({STRING}|\S+)", heading[2])
            sections.append({"section": heading[1]} | {key: json.loads(it) for key, it in pairs})
        elif line and not line.startswith(";"):
            key, value = line.split(" = ", 1)
            sections[-1][key] = json.loads(value) if value.startswith('"') else value
    return sections


def numbers_in(value):
    return [float(number) for number in value.partition("(")[2].rstrip(")").split(",")]


def layer_tiles(layer, shape):
    data = base64.b64decode(layer["tile_map_data"].split('"')[1], validate=True)
    assert data[:2] == b"\0\0"
    tiles = np.full(shape, -1)
    for x, y, source, column, row, alternative in struct.iter_unpack("<hhHHHH", data[2:]):
        assert (source, alternative, tiles[y, x]) == (0, 0, -1)
        tiles[y, x] = 12 * row + column
    return tiles


class Model:
    def __init__(self, glb):
        assert struct.unpack_from("<4sII", glb) == (b"glTF", 2, len(glb))
        length, kind = struct.unpack_from("<I4s", glb, 12)
        self.json, self.data = json.loads(glb[20 : 20 + length]), glb[28 + length :]
        assert (kind, length % 4, len(self.data) % 4) == (b"JSON", 0, 0)
        assert struct.unpack_from("<I4s", glb, 20 + length) == (len(self.data), b"BIN\0")
        self.nodes = {node["name"]: node for node in self.json["nodes"]}

    def values(self, index):
        accessor = self.json["accessors"][index]
        view = self.json["bufferViews"][accessor["bufferView"]]
        data = self.data[view["byteOffset"] :][: view["byteLength"]]
        kind = {5125: "<u4", 5126: "<f4"}[accessor["componentType"]]
        return np.frombuffer(data, kind).reshape(accessor["count"], -1)

    def triangles(self, *names):
        """Their corners in the scene, having checked that they turn as their normals say."""
        found = []
        for node in map(self.nodes.get, names):
            (primitive,) = self.json["meshes"][node["mesh"]]["primitives"]
            indices = self.values(primitive["indices"]).reshape(-1, 3)
            corners = self.values(primitive["attributes"]["POSITION"])[indices].astype(float)
            normals = self.values(primitive["attributes"]["NORMAL"])[indices]
            assert np.allclose(np.linalg.norm(normals, axis=2), 1)
            assert np.all(np.einsum("tk,tck->tc", area_vectors(corners), normals) > -1e-6)
            found.append(corners + node["translation"])
        return np.concatenate(found)


def area_vectors(triangles):
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def faces_met(triangles, start, end):
    """For each triangle that a line passes through: 1 if from its front, and -1 from its back."""
    corners = triangles - start
    way = np.subtract(end, start)
    turns = np.cross(corners, np.roll(corners, -1, axis=1)) @ way
    normals = area_vectors(triangles)
    slope = normals @ way
    height = np.einsum("tk,tk->t", normals, corners[:, 0]) * np.sign(slope)
    is_met = ((turns > 0).all(1) | (turns < 0).all(1)) & (height > 0) & (height < abs(slope))
    return (-np.sign(slope[is_met])).tolist()
