"""Cells in space, and the sources that hold them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from ._arguments import ANY_NUMBER, File, whole
from ._call import Call
from ._errors import Error

T = TypeVar("T")

Cell = tuple[int, int, int]
Cells = Iterable[Sequence[int]]

# In the order of polya_shapes_format, after its detection.
SHAPE_FORMATS = (
    *("lines", "layers", "pcube", "cells", "csv", "json"),
    *("spaced", "matrix", "commented", "paragraphs"),
)


def peek(items: Iterable[T], name: str) -> tuple[Any, Iterable[T]]:
    """The first item or None, and all the items."""
    if not isinstance(items, Iterable):
        raise Error(f"{name} must be a text, a file or a list, not {items!r}")
    rest = iter(items)
    first = list(islice(rest, 1))
    return (first[0] if first else None), chain(first, rest)


def checked_cells(cells: Cells, name: str) -> list[Cell]:
    """A cell may be (x, y), which lies at z = 0."""
    found = []
    for cell in peek(cells, name)[1]:
        if isinstance(cell, str) or not hasattr(cell, "__len__") or len(cell) not in (2, 3):
            raise Error(f"{name}: a cell is (x, y, z) or (x, y), not {cell!r}")
        x, y, z = (
            whole(value, f"{name}: a coordinate", -ANY_NUMBER, ANY_NUMBER)
            for value in (*cell, 0)[:3]
        )
        found.append((x, y, z))
    if not found:
        raise Error(f"{name} has no cell")
    return found


def line_of(cells: Iterable[Cell]) -> str:
    return " ".join(["%d,%d,%d" % cell for cell in cells])


def file_or_text(call: Call, source: File, name: str) -> File:
    """A string is the content itself if it has a line end, or starts with coordinates."""
    if isinstance(source, str) and re.search(r"\n|^\s*-?\d+,-?\d", source):
        if not os.path.exists(source):
            return call.file_of(name, [source])
    return source
