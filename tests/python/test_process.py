"""Threads, signals, memory and start-up, mostly in processes of their own."""

import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import mizmaze
import pytest

ENDLESS = "mizmaze.life(size=512, seed=1, rule='seeds', steps=10**14, threads=2)"


def python(code):
    words = [sys.executable, "-c", f"import mizmaze\n{code}"]
    return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process):
    try:
        return process.communicate(timeout=120)
    finally:
        process.kill()


@pytest.mark.parametrize(
    "call",
    [
        ENDLESS,
        "mizmaze.life(size=512, seed=1, rule='seeds', steps=0).step(10**14)",
        "mizmaze.maze(size=(200000, 2), algorithm='aldous-broder')",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    process = python(
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"try:\n print(flush=True); {call}\n"
        "except KeyboardInterrupt:\n print(mizmaze.maze(size=3).size)"
    )
    process.stdout.readline()
    time.sleep(0.3)
    process.send_signal(signal.SIGINT)
    assert finish(process) == ("(3, 3)\n", "")


def test_a_handlers_own_exception_comes_through():
    code = "import signal, sys; signal.signal(signal.SIGALRM, lambda *_: sys.exit(7))\n"
    process = python(f"{code}signal.setitimer(signal.ITIMER_REAL, 0.2); {ENDLESS}")
    finish(process)
    assert process.returncode == 7


def test_python_runs_on_and_ends_cleanly_beside_an_endless_call():
    process = python(
        "import threading, time\n"
        f"thread = threading.Thread(target=lambda: {ENDLESS}, daemon=True); thread.start()\n"
        # With the GIL held, each of these would wait for one of the call's rare checks for signals.
        "for _ in range(3000): time.sleep(0.0001)\n"
        "print(thread.is_alive())"
    )
    assert finish(process) == ("True\n", "")
    assert process.returncode == 0


def test_running_out_of_memory_is_a_memory_error():
    process = python(
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))\n"
        "try:\n mizmaze.maze(size=60000, threads=1)\n"
        "except MemoryError:\n print(mizmaze.maze(size=3).size)"
    )
    assert finish(process) == ("(3, 3)\n", "")


def test_importing_loads_no_large_package():
    code = "import sys; print({'numpy', 'networkx', 'dask'} & set(sys.modules))"
    assert finish(python(f"str(mizmaze.maze())\n{code}")) == ("set()\n", "")


def test_threads_share_a_result():
    maze = mizmaze.maze(size=60, seed=1, color="flood")
    with ThreadPoolExecutor(4) as pool:
        pictures = set(pool.map(maze.encode, ["png"] * 8))
    assert pictures == {mizmaze.redo(maze).encode("png")}


def test_functions_results_and_errors_cross_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(mizmaze.cave, seed=1).result() == mizmaze.cave(seed=1)
        with pytest.raises(mizmaze.NoAnswerError):
            pool.submit(mizmaze.solve, mizmaze.maze(steps=1)).result()
