import doctest
import re
import runpy
from pathlib import Path

import mizmaze

from scripts.python_stub import stub

ROOT = Path(__file__).resolve().parents[2]


def test_the_samples_in_the_manual_are_true():
    page = (ROOT / "docs" / "python.md").read_text()
    samples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(samples, {}, "python.md", None, 0)
    for failed, attempted in (doctest.DocTestRunner().run(test), doctest.testmod(mizmaze)):
        assert failed == 0
        assert attempted > 0


def test_the_example_runs():
    runpy.run_path(str(ROOT / "examples" / "python" / "tour.py"))
    assert mizmaze.load("flood.png") == mizmaze.maze(size=(31, 17), seed=82)


def test_the_stub_is_current():
    installed = Path(mizmaze.__file__).with_name("_commands.pyi")
    assert installed.read_text() == stub(), "run ./check stub"
