"""The keywords of a dataset, from the library's option table."""

from collections.abc import Mapping
from typing import Any

from mizmaze import _core
from mizmaze._publishing import Function, with_keywords, with_options_of
from mizmaze._values import wrong_type


def dataset_recipe(function: str, keywords: Mapping[str, Any]) -> _core.Recipe:
    return with_keywords(_core.Recipe("dataset"), function, keywords)


def job_text(shard: object) -> str:
    """`shard=` as the command spells it."""
    if shard is None:
        return "0/1"
    if isinstance(shard, tuple | list):
        return "/".join(map(str, shard))
    if not isinstance(shard, str):
        raise wrong_type("shard", "a tuple (K, N)", shard)
    return shard


def takes_dataset_options(function: Function) -> Function:
    return with_options_of("dataset", function)
