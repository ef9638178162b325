"""Reading exact covers from the library, for a problem or a Sudoku."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from ctypes import byref, c_size_t, string_at

from ._call import Call
from ._library import Handle, decode, lib


def each_cover(call: Call, solutions: Handle) -> Iterator[Sequence[int]]:
    """The numbers of its options."""
    chosen, size = Handle(), c_size_t()
    advance = call.bind("cover_solutions_next", byref(chosen), byref(size), solutions)
    while True:
        advance()
        if not chosen:
            return
        yield memoryview(string_at(chosen, 4 * size.value)).cast("I")


def option_text(cover: Handle, option: int) -> str:
    return decode(lib.cover_option(cover, option))
