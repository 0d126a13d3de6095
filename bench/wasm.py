"""The npm package, beside the native build."""

from collections.abc import Iterator
from pathlib import Path

from bench.automata import rle_cells
from bench.caves import rot_seconds
from bench.measure import BUILD, driver_seconds, output_of
from bench.rows import Row, at_most, milliseconds, require_same, speedup


def wasm_seconds(job: str, side: int, *options: str) -> float:
    return float(output_of("node", Path(__file__).with_name("wasm.mjs"), job, str(side), *options))


def beside_native(work: str, ours: float, native: float) -> Row:
    baseline = f"native: {milliseconds(native)}"
    return at_most(f"{work}, in WebAssembly", milliseconds(ours), baseline, ours / native, most=4)


def wasm() -> Iterator[Row]:
    output_of(BUILD.parent / "web" / "run", "pack")
    native = driver_seconds("kruskal", 4096)
    yield beside_native("Kruskal, 4096²", wasm_seconds("kruskal", 4096), native)
    ours, native = wasm_seconds("life", 2048, "1000"), driver_seconds("life", 2048, "life", "1000")
    require_same(rle_cells("wasm.rle") == rle_cells("end.rle"), "its WebAssembly")
    yield beside_native("Life, 2048² torus, 1000 generations", ours, native)
    ours = wasm_seconds("connected-cave", 500)
    work = "A connected cave, 500², in WebAssembly"
    yield speedup(work, ours, "rot.js", rot_seconds(), target=100)
