import os
import subprocess


def output_of(*words, cwd=None, **environment):
    result = subprocess.run(
        words, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, timeout=1800
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build_project(source, folder, *options):
    output_of("cmake", "-GNinja", "-S", source, "-B", folder, *options)
    output_of("cmake", "--build", folder)


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def check_puzzle_example(program, mizmaze):
    """examples/cpp must make the maze that the command makes."""
    printed = output_of(program, "level 3", mizmaze.folder / "puzzle.txt")
    maze = ["maze", "--size", "40x30", "--seed", "level 3"]
    assert (mizmaze.folder / "puzzle.txt").read_bytes() == mizmaze(maze)
    length = len(mizmaze.json(maze, "--solve")["paths"]["solution"])
    assert f"and {length} cells" in printed
