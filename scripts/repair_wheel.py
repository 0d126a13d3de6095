"""`auditwheel repair`, and a check that the wheel then needs nothing but the C and C++ runtimes.

auditwheel counts on the system for GLib, X11, Expat and zlib, which small containers lack. So it
runs here with a policy that has them copied into the wheel as well. The license of each library
that is copied goes with it, taken from the Debian package that the library came from.
"""

import argparse
import json
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import auditwheel.main
import auditwheel.policy
from auditwheel.libc import Libc
from auditwheel.wheeltools import InWheel
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile

RUNTIMES = ("ld-linux", "libc.", "libdl.", "libgcc_s.", "libm.", "libpthread.", "libstdc++.")
# Libraries of headers only, whose code is in mizmaze's own files.
COMPILED_IN = (
    "libcereal-dev",
    "libcli11-dev",
    "libfast-float-dev",
    "libhwy-dev",
    "libutfcpp-dev",
    "nlohmann-json3-dev",
)


def repair(wheel: Path, folder: Path) -> Path:
    policy_files = auditwheel.policy._POLICY_JSON_MAP
    policies = json.loads(policy_files[Libc.GLIBC].read_text(encoding="utf-8"))
    for policy in policies:
        policy["lib_whitelist"] = [it for it in policy["lib_whitelist"] if it.startswith(RUNTIMES)]
    with tempfile.TemporaryDirectory() as scratch:
        policy_files[Libc.GLIBC] = Path(scratch, "policy.json")
        policy_files[Libc.GLIBC].write_text(json.dumps(policies), encoding="utf-8")
        sys.argv = ["auditwheel", "repair", "--wheel-dir", str(folder), str(wheel)]
        if auditwheel.main.main():
            raise SystemExit(f"auditwheel cannot repair {wheel}")
    return max(folder.glob("mizmaze-*.whl"), key=lambda path: path.stat().st_mtime)


def package_of(bundled: Path) -> str:
    """The Debian package of a library, in whose name auditwheel has put a hash."""
    name = re.sub(r"-[0-9a-f]{8}(?=\.)", "", bundled.name)
    pattern = f"*/lib/{platform.machine()}-linux-gnu/{name}"
    found = subprocess.run(["dpkg", "--search", pattern], capture_output=True, text=True)
    if found.returncode != 0:
        raise SystemExit(f"{name} is from no Debian package, so its license is unknown")
    return found.stdout.partition(":")[0]


def common_license(name: str) -> Path:
    path = Path("/usr/share/common-licenses", name)
    # Some packages write GPL-2.0 for GPL-2.
    return path if path.exists() else path.with_name(name.removesuffix(".0"))


def add_nanobind_licenses(folder: Path) -> None:
    files = {file.name: file for file in metadata.files("nanobind") or []}
    (folder / "nanobind.txt").write_bytes(files["LICENSE"].read_binary())
    # nanobind brings a hash map, whose license is the first comment of its header.
    comment = files["robin_map.h"].read_binary().partition(b"*/")
    (folder / "robin-map.txt").write_bytes(comment[0] + comment[1])


def add_licenses(wheel: Path) -> None:
    if not shutil.which("dpkg"):
        raise SystemExit("the libraries' licenses come from dpkg; build on Debian or Ubuntu")
    with InWheel(wheel.resolve(), wheel.resolve()) as unpacked:
        top = Path(unpacked)
        [info] = top.glob("*.dist-info")
        folder = info / "licenses/bundled"
        folder.mkdir(parents=True)
        packages = {package_of(library) for library in top.glob("mizmaze.libs/*")}
        for package in sorted(packages.union(COMPILED_IN)):
            text = Path("/usr/share/doc", package, "copyright").read_bytes()
            (folder / f"{package}.txt").write_bytes(text)
            # Debian keeps the long texts in one place, and only refers to them.
            for name in re.findall(rb"/usr/share/common-licenses/([\w.-]*\w)", text):
                shutil.copy(common_license(name.decode()), folder)
        add_nanobind_licenses(folder)


def missing_libraries(wheel: Path) -> set[str]:
    """Those that an ELF file in the wheel needs, and that are neither in it nor runtimes."""
    needed: set[str] = set()
    with zipfile.ZipFile(wheel) as archive, tempfile.TemporaryDirectory() as folder:
        archive.extractall(folder)
        files = [path for path in Path(folder).rglob("*") if path.is_file()]
        for path in files:
            with path.open("rb") as stream:
                if stream.read(4) != b"\x7fELF":
                    continue
                for section in ELFFile(stream).iter_sections():
                    if isinstance(section, DynamicSection):
                        tags = section.iter_tags("DT_NEEDED")
                        needed.update(vars(tag)["needed"] for tag in tags)
    return {name for name in needed - {it.name for it in files} if not name.startswith(RUNTIMES)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("folder", type=Path, help="where the repaired wheel goes")
    arguments = parser.parse_args()
    repaired = repair(arguments.wheel, arguments.folder)
    add_licenses(repaired)
    if missing := missing_libraries(repaired):
        raise SystemExit(f"{repaired} still needs {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()
