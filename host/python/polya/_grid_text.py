"""Sudoku grids as lines of text, and the sources that hold grids."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any, Union

from ._arguments import File, peek
from ._errors import Error
from ._jobs import plain

# A file, a text with any number of grids, a grid as numbers, or several grids.
Grids = Union[File, Iterable[Any]]

FEWEST_CELLS, LONGEST_ROW = 16, 25
NINE_BY_NINE = re.compile(r"\[(\d,){80}\d]|\[(\[(\d,){8}\d],?){9}]")
NO_PUNCTUATION = str.maketrans("", "", "[],")
FILE_NAME = re.compile(
    r"\.(txt|[ct]sv|json|gz|sd[km]|ss|opensudoku)$|^[\w.~-]*/[\w./-]*[a-wyz]", re.I
)


class Style:
    """The size of a grid, and its digits' symbols. With no alphabet, digits are numbers."""

    def __init__(self, box_rows: int, box_columns: int, alphabet: str = "123456789") -> None:
        self.box = (box_rows, box_columns)
        self.side = box_rows * box_columns
        self.cells = self.side**2
        self._symbols = alphabet and f".{alphabet}".encode().ljust(256)

    def line(self, digits: bytes) -> str:
        """A byte for each cell, with 0 for a blank."""
        if self._symbols:
            return digits.translate(self._symbols).decode()
        return " ".join(str(digit or ".") for digit in digits)

    def has_only_clues(self, candidates: Sequence[int]) -> bool:
        blank = 2**self.side - 1
        return all(bits == blank or (bits and not bits & (bits - 1)) for bits in candidates)

    def puzzle_line(self, candidates: Sequence[int]) -> str:
        """As its clues, unless it has pencilmarks."""
        if not self.has_only_clues(candidates):
            return self.sukaku(candidates)
        return self.line(
            bytes(0 if bits & (bits - 1) else bits.bit_length() for bits in candidates)
        )

    def sukaku(self, candidates: Sequence[int]) -> str:
        digits = range(1, self.side + 1)
        return self.line(bytes(d * (bits >> d - 1 & 1) for bits in candidates for d in digits))

    def cell_names(self, are_marked: bytes) -> str:
        places = (divmod(cell, self.side) for cell, is_marked in enumerate(are_marked) if is_marked)
        return ",".join(f"r{row + 1}c{column + 1}" for row, column in places)


def is_file(grids: Grids) -> bool:
    """A string that no file has as its name is still one if it looks so, for a clear error."""
    if isinstance(grids, str) and "\n" not in grids:
        return (
            os.path.exists(grids) or bool(FILE_NAME.search(grids)) or 0 < len(grids) < FEWEST_CELLS
        )
    return isinstance(grids, os.PathLike)


def text_of(grid: Any) -> str:
    """Numbers become a line if they are plainly a 9x9 grid, and else JSON, which readers take."""
    if isinstance(grid, (str, bytes)):
        return grid if isinstance(grid, str) else grid.decode(errors="replace")
    text = json.dumps(grid, default=plain, separators=(",", ":"))
    return text.translate(NO_PUNCTUATION) if NINE_BY_NINE.fullmatch(text) else text


def text_or_items(grids: Any, name: str, box: object = None) -> str | Iterable[Any]:
    """What is not a file's name is one text, or else an item for each grid."""
    if hasattr(grids, "read"):
        grids = grids.read()
    if isinstance(grids, (str, bytes)):
        return text_of(grids)
    first, items = peek(grids, name)
    if first is None or isinstance(first, (str, bytes)):
        return items
    first = json.loads(json.dumps(first, default=plain))
    items = chain([first], islice(items, 1, None))
    if not isinstance(first, list):
        return text_of(list(items))
    if len(first) > LONGEST_ROW or any(isinstance(row, list) for row in first):
        return items
    # Short rows are one grid or several, which the reader tells by their number.
    rows = json.loads(json.dumps(list(items), default=plain))
    if len(rows) == len(first) == FEWEST_CELLS:
        if box is None and not re.search(r"[5-9]|\d\d", str(rows)):
            raise Error("this is one 16x16 grid, or sixteen of 4x4; give box=(4, 4) or (2, 2)")
    return text_of(rows)
