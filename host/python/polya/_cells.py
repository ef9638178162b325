"""Cells in space, and the sources that hold them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence

from ._arguments import ANY_NUMBER, File, items_of, whole
from ._call import Call, warn
from ._errors import Error

Cell = tuple[int, int, int]
Cells = Iterable[Sequence[int]]

# In the order of polya_shapes_format, after its detection.
SHAPE_FORMATS = (
    *("lines", "layers", "pcube", "cells", "csv", "json"),
    *("spaced", "matrix", "commented", "paragraphs"),
)


def checked_cells(cells: Cells, name: str) -> list[Cell]:
    """A cell may be (x, y), which lies at z = 0."""
    found = []
    has_tuples = False
    for cell in items_of(cells, name):
        has_tuples |= isinstance(cell, tuple)
        if isinstance(cell, str) or not hasattr(cell, "__len__") or len(cell) not in (2, 3):
            raise Error(f"{name}: a cell is (x, y, z) or (x, y), not {cell!r}")
        x, y, z = (
            whole(value, f"{name}: a coordinate", -ANY_NUMBER, ANY_NUMBER)
            for value in (*cell, 0)[:3]
        )
        found.append((x, y, z))
    if not found:
        raise Error(f"{name} has no cell")
    # The rows of a small mask pass for cells. These then lie off an axis, as few real ones do.
    axes = [set(values) for values in zip(*found)]
    if not has_tuples and {1} in axes and all(axis <= {0, 1} for axis in axes):
        warn(
            f"{name} is read as coordinates; if it is a mask of 0 and 1, give numpy.argwhere of it"
        )
    return found


def line_of(cells: Iterable[Cell]) -> str:
    return " ".join(["%d,%d,%d" % cell for cell in cells])


def file_or_text(call: Call, source: File, name: str) -> File:
    """A string is the content itself if it has a line end, or starts with coordinates."""
    if isinstance(source, str) and re.search(r"\n|^\s*-?\d+,-?\d", source):
        if not os.path.exists(source):
            return call.file_of(name, [source])
    return source
