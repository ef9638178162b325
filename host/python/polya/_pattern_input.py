"""Reading Sudoku clue patterns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from ctypes import byref, c_uint32, string_at
from math import prod
from typing import NamedTuple

from ._arguments import Sides, box_sides, exclude, numbers
from ._call import Call
from ._errors import Error
from ._grid_text import Grids, is_file, text_of, text_or_items
from ._library import Handle

GridNumbers = c_uint32 * 4

MARKS = b".x".ljust(256)


class Pattern(NamedTuple):
    cells: bytes  # 1 for a clue, else 0.
    grid: Sequence[int]  # Bands, rows in each, stacks, and columns in each.

    def box(self) -> tuple[int, int]:
        bands, rows, stacks, columns = self.grid
        if (bands, stacks) != (columns, rows):
            raise Error("the pattern is one band, and this needs a whole grid")
        return rows, columns


def pattern_line(cells: bytes) -> str:
    return cells.translate(MARKS).decode()


def grid_of(box: Sides | None, band: bool = False, grid: Sides | None = None) -> list[int] | None:
    """None if the caller has chosen none."""
    exclude(box=box, band=band, grid=grid)
    if grid is not None:
        return numbers(grid, "grid", [4], "(3, 3, 3, 3): bands, rows, stacks and columns")
    rows, columns = box_sides(box)
    return [1 if band else columns, rows, rows, columns] if band or box is not None else None


def pattern_runs(
    call: Call, patterns: Grids, grid: Sequence[int] | None, input_format: str | None
) -> Iterator[Iterator[Pattern]]:
    """The runs of a Stream."""

    def read(opener: str, source: object) -> Iterator[Pattern]:
        reader = call.new(opener, source, grid and GridNumbers(*grid))
        if input_format is not None:
            call("pattern_reader_set_format", reader, input_format)
        cells, found = Handle(), GridNumbers()
        advance = call.bind("pattern_reader_next", byref(cells), found, reader)
        while True:
            advance()
            if not cells:
                return call.free(reader)
            yield Pattern(string_at(cells, prod(found)), tuple(found))

    def read_item(text: str, number: int) -> Iterator[Pattern]:
        try:
            found = list(read("pattern_reader_open_text", text))
        except Error as failure:
            raise Error(f"item {number}: {failure}", failure.status) from None
        if len(found) != 1:
            raise Error(f"item {number} must hold one pattern, and holds {len(found)}")
        yield found[0]

    if is_file(patterns):
        return iter([read("pattern_reader_open", patterns)])
    items = text_or_items(patterns, "patterns", grid)
    if isinstance(items, str):
        return iter([read("pattern_reader_open_text", items)])
    return (read_item(text_of(item), number) for number, item in enumerate(items, 1))


def read_patterns(
    call: Call, patterns: Grids, box: Sides | None, input_format: str | None
) -> list[Pattern]:
    """All of them, and at least one."""
    found: list[Pattern] = []
    for run in pattern_runs(call, patterns, grid_of(box), input_format):
        call.run(lambda: found.extend(run))
    if not found:
        raise Error("the input holds no pattern")
    return found
