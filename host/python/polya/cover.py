"""Exact covers. A problem is a file or a text in Knuth's DLX format, or rows of 0 and 1."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any, Union

from ._arguments import File, exclude, items_of, stated_format
from ._call import Call
from ._cells import file_or_text
from ._commands import command
from ._covers import each_cover, option_text
from ._errors import Error
from ._jobs import Result, run_job
from ._library import Handle
from ._options import JobOptions, Options, Unpack
from ._streams import all_or_first

__all__ = ["count", "solve"]

Problem = Union[File, Iterable[Iterable[int]]]

FORMATS = ("dlx", "matrix")


@command
def count(
    problem: Problem, *, input_format: str | None = None, **options: Unpack[JobOptions]
) -> Result:
    """Counts the exact covers.

    input_format: "dlx" or "matrix", in place of detection.
    """
    with Call(options) as call:
        return run_job(call, call.new("cover_job_new", _open(call, problem, input_format)[0]))


@command
def solve(
    problem: Problem,
    *,
    all: bool = False,
    method: str = "auto",
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Any:
    """Gives an exact cover as a list of the texts of its options, or None if there is none.

    Of a problem that is given as rows, it lists the rows' numbers, from 0.

    all: gives an iterator over all of them.
    method: "auto", "search" or "sparse". Each has its own order.
    """
    with Call(options) as call:
        cover, rows = _open(call, problem, input_format)
        chosen = each_cover(call, call.new("cover_solutions_open_by", cover, method))

        def name(option: int) -> int | str:
            return option_text(cover, option) if rows is None else rows[option]

        return all_or_first(call, ([name(option) for option in each] for each in chosen), all)


def _open(
    call: Call, problem: Problem, input_format: str | None
) -> tuple[Handle, list[int] | None]:
    """For rows, also the row of each option: one of zeros is no option."""
    if isinstance(problem, (str, os.PathLike)):
        path = file_or_text(call, problem, "problem")
        return call.new("cover_read_as", path, stated_format(input_format, FORMATS)), None
    exclude(rows=True, input_format=input_format)
    rows = [
        [_bit(entry) for entry in items_of(row, "a row")] for row in items_of(problem, "problem")
    ]
    path = call.file_of("problem", (" ".join(row) for row in rows))
    cover = call.new("cover_read_as", path, stated_format("matrix", FORMATS))
    return cover, [number for number, row in enumerate(rows) if "1" in row]


def _bit(entry: Any) -> str:
    if hasattr(entry, "__len__") or entry not in (0, 1):
        raise Error(f"an entry of the problem must be 0 or 1, not {entry!r}")
    return "1" if entry else "0"
