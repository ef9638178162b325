"""Reading exact covers from the library, for a problem or a Sudoku."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from ctypes import c_size_t

from ._call import Call
from ._library import Handle, decode, lib
from ._streams import records


def each_cover(call: Call, solutions: Handle) -> Iterator[Sequence[int]]:
    """The numbers of its options."""
    covers = records(call, "cover_solutions_next", 4, solutions, count=c_size_t())
    return (memoryview(options).cast("I") for options in covers)


def option_text(cover: Handle, option: int) -> str:
    return decode(lib.cover_option(cover, option))
