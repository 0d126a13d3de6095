from tests.cli.conftest import mizmaze

__all__ = ["mizmaze"]
