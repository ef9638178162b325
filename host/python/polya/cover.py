"""Exact covers. A problem is a file or a text in Knuth's DLX format, or rows of 0 and 1."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from ctypes import byref, c_size_t, string_at
from typing import Any, Union

from ._arguments import File, exclude, stated_format, whole
from ._call import Call
from ._cells import file_or_text, peek
from ._jobs import Result, run_job
from ._library import Handle, decode, lib
from ._options import JobOptions, Options, Unpack
from ._streams import all_or_first

__all__ = ["count", "solve"]

Problem = Union[File, Iterable[Iterable[int]]]

FORMATS = ("dlx", "matrix")


def count(
    problem: Problem, *, input_format: str | None = None, **options: Unpack[JobOptions]
) -> Result:
    """Counts the exact covers.

    input_format: "dlx" or "matrix", in place of detection.
    """
    with Call(options, JobOptions) as call:
        return run_job(call, call.new("cover_job_new", _open(call, problem, input_format)))


def solve(
    problem: Problem,
    *,
    all: bool = False,
    method: str = "auto",
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Any:
    """Gives an exact cover as a list of the texts of its options, or None if there is none.

    all: gives an iterator over all of them.
    method: "auto", "search" or "sparse". Each has its own order.
    """
    with Call(options) as call:
        cover = _open(call, problem, input_format)
        covers = each_cover(call, cover, call.new("cover_solutions_open_by", cover, method))
        return all_or_first(call, covers, all)


def _open(call: Call, problem: Problem, input_format: str | None) -> Handle:
    if isinstance(problem, (str, os.PathLike)):
        path = file_or_text(call, problem, "problem")
    else:
        exclude(rows=True, input_format=input_format)
        rows = (
            " ".join(str(whole(_as_number(entry), "an entry")) for entry in peek(row, "a row")[1])
            for row in peek(problem, "problem")[1]
        )
        path, input_format = call.file_of("problem", rows), "matrix"
    return call.new("cover_read_as", path, stated_format(input_format, FORMATS))


def _as_number(entry: Any) -> Any:
    return int(entry) if entry in (False, True) else entry


def each_cover(call: Call, cover: Handle, solutions: Handle) -> Iterator[list[str]]:
    chosen, size = Handle(), c_size_t()
    advance = call.bind("cover_solutions_next", byref(chosen), byref(size), solutions)
    while True:
        advance()
        if not chosen:
            return
        numbers = memoryview(string_at(chosen, 4 * size.value)).cast("I")
        yield [decode(lib.cover_option(cover, number)) for number in numbers]
