"""`auditwheel repair`, and a check that the wheel then needs nothing but the C and C++ runtimes.

auditwheel counts on the system for GLib, X11, Expat and zlib, which small containers lack. So it
runs here with a policy that has them copied into the wheel as well.
"""

import argparse
import json
import sys
import tempfile
import zipfile
from pathlib import Path

import auditwheel.main
import auditwheel.policy
from auditwheel.libc import Libc
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile

RUNTIMES = ("ld-linux", "libc.", "libdl.", "libgcc_s.", "libm.", "libpthread.", "libstdc++.")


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
                        needed.update(tag.needed for tag in section.iter_tags("DT_NEEDED"))
    return {name for name in needed - {it.name for it in files} if not name.startswith(RUNTIMES)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("folder", type=Path, help="where the repaired wheel goes")
    arguments = parser.parse_args()
    repaired = repair(arguments.wheel, arguments.folder)
    if missing := missing_libraries(repaired):
        raise SystemExit(f"{repaired} still needs {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()
