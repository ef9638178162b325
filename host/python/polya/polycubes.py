"""Polycubes: sets of cubes that are joined face to face."""

from __future__ import annotations

import os
import struct
from collections.abc import Iterable, Iterator
from ctypes import byref, c_uint32
from itertools import islice, takewhile
from typing import Any, Union

from . import _documents
from ._arguments import File, Sides, choice, exclude, given, is_whole, numbers, peek, stated_format
from ._call import Call
from ._cells import SHAPE_FORMATS, Cell, Cells, checked_cells, file_or_text, line_of
from ._commands import command
from ._documents import Document, Picture
from ._jobs import Result, apply_shard, new_job, run
from ._library import Handle, decode
from ._options import JobOptions, ListOptions, Options, Unpack
from ._streams import Stream, records

__all__ = ["Shape", "canon", "convert", "count", "draw", "list", "sample"]

# A file, the text of one, the cells of a shape, or several shapes.
Shapes = Union[File, Cells, Iterable[Cells]]

KINDS = ("fixed", "one-sided", "free", "achiral", "chiral")
MOST_DRAWN_SHAPES = 10_000
GZIP_NONE, GZIP_CONTENTS, GZIP_FILE = range(3)


class Shape(tuple[Cell, ...]):
    """A polycube, as a tuple of cells (x, y, z). A notebook shows its picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return draw([self]).svg


def _describe(cells: int, kind: str | None, within: Sides | None) -> dict[str, Any]:
    description: dict[str, Any] = {"problem": "polycubes", "cells": cells}
    if kind is not None:
        description["kind"] = KINDS[choice(kind, "kind", KINDS)].replace("-", "_")
    if within is not None:
        description["within"] = numbers(within, "within", [3], '(3, 3, 3) or "3x3x3"')
    return description


@command
def count(
    cells: int,
    *,
    kind: str | None = None,
    within: Sides | None = None,
    dimension: int | None = None,
    lattice: str | None = None,
    by_color: bool = False,
    by_dimension: bool = False,
    by_symmetry: bool = False,
    symmetric_only: bool = False,
    class_: str | None = None,
    **options: Unpack[JobOptions],
) -> Result:
    """Counts the polycubes of 1 to `cells` cells, as a table; or of one kind, as an int.

    kind: "fixed", "one-sided", "free", "achiral" or "chiral".
    within: only shapes that fit this box when turned.
    dimension, lattice: from 2 up; "cubic", "bcc" or "diamond".
    by_color: a table of fixed shapes by their black and white cells.
    by_dimension: a table of fixed shapes by the axes that they span.
    by_symmetry: a table of free shapes by symmetry class; `symmetric_only` leaves out class I.
    class_: only the free shapes of this symmetry class.
    """
    tables = given(by_color=by_color, by_dimension=by_dimension, by_symmetry=by_symmetry)
    exclude(**tables)
    exclude(dimension=dimension, by_dimension=by_dimension)
    description = _describe(cells, kind, within) | given(
        dimension=dimension,
        lattice=lattice,
        table=next(iter(tables), None),
        symmetric_only=symmetric_only,
        **{"class": class_},
    )
    return run(description, **options)


@command
def list(
    cells: int,
    *,
    kind: str = "one-sided",
    within: Sides | None = None,
    **options: Unpack[ListOptions],
) -> Stream[Shape]:
    """Gives each polycube of so many cells once, in canonical form unless it is fixed.

    kind: "fixed", "one-sided", "free" or "achiral".
    within: only shapes that fit this box when turned.
    """
    with Call(options) as call:
        job = apply_shard(call, new_job(call, _describe(cells, kind, within)))
        return Stream(call, [_each(call, call.new("shapes_list", job))])


@command
def sample(
    cells: int, *, count: int = 1, seed: int = 1, **options: Unpack[Options]
) -> Stream[Shape]:
    """Gives uniform random fixed polycubes. A seed gives the same ones on every device."""
    with Call(options) as call:
        return Stream(call, [_each(call, call.new("shapes_sample", cells, count, seed))])


@command
def canon(
    shapes: Shapes,
    *,
    kind: str = "one-sided",
    unique: bool = False,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Stream[Shape]:
    """Gives the canonical form of each shape.

    shapes: a file, the text of one, the cells of a shape, or several shapes.
    kind: which shapes are the same: "fixed", "one-sided" or "free".
    unique: drops repeats.
    """
    with Call(options) as call:
        stream = _open(call, shapes, input_format)
        call("shapes_canonicalize", byref(stream), choice(kind, "kind", KINDS[:3]), unique)
        return Stream(call, [_each(call, stream)])


@command
def convert(
    shapes: Shapes,
    output: File | None = None,
    *,
    format: str | None = None,
    gzip: bool = False,
    cell_size: float | None = None,
    gap: float | None = None,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Document:
    """Checks shapes, and writes them to a file, or gives them as text or bytes in a format.

    With neither `output` nor `format`, it gives the shapes themselves, as an iterator.

    format: "lines", "layers", "pcube" or "stl". By default the name of the output decides.
    cell_size, gap: for STL, in millimetres: 10 and 0.2 by default.
    """
    formats = (*SHAPE_FORMATS[:3], "stl")
    chosen = _documents.format_for(output, format, formats)
    sizes = _documents.print_sizes(chosen, cell_size, gap)
    compression = GZIP_CONTENTS if gzip else GZIP_NONE
    if _documents.is_gzipped(output):
        compression = GZIP_FILE

    with Call(options) as call:
        stream = _open(call, shapes, input_format)

        def write(to: int, name: File) -> None:
            if chosen == "stl":
                call("shapes_write_stl", to, name, stream, *sizes, compression)
            else:
                call("shapes_write", to, name, stream, 1 + formats.index(chosen), compression)

        if output is not None:
            return _documents.write_file(call, output, write, compresses=False)
        if format is None and not gzip:
            return Stream(call, [_each(call, stream)])
        written = _documents.write_bytes(call, write)
        return written if gzip or chosen in ("pcube", "stl") else decode(written)


@command
def draw(
    shapes: Shapes,
    *,
    as_given: bool = False,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Picture:
    """Draws up to 10,000 shapes on one sheet, each turned so that the fewest cubes are hidden.

    as_given: does not turn them; z points up.
    """
    with Call(options) as call:
        stream = _open(call, shapes, input_format, MOST_DRAWN_SHAPES + 1)
        svg = _documents.write_bytes(
            call, lambda to, name: call("shapes_draw", to, name, stream, not as_given)
        )
        return Picture(decode(svg))


def _open(call: Call, shapes: Any, input_format: str | None, most: int | None = None) -> Handle:
    """Of shapes that are given as cells, it takes only the first `most`."""
    if isinstance(shapes, (str, os.PathLike)):
        path = file_or_text(call, shapes, "shapes")
        return call.new("shapes_read", path, stated_format(input_format, SHAPE_FORMATS))
    exclude(cells=True, input_format=input_format)
    first, shapes = peek(shapes, "shapes")
    if hasattr(first, "__len__") and is_whole(next(iter(first), None)):
        shapes = [shapes]
    lines = (
        line_of(shape if isinstance(shape, Shape) else checked_cells(shape, f"shape {number}"))
        for number, shape in enumerate(islice(shapes, most), 1)
    )
    path = call.file_of("shapes", lines)
    return call.new("shapes_read", path, stated_format("lines", SHAPE_FORMATS))


def _each(call: Call, stream: Handle) -> Iterator[Shape]:
    cell: Any = struct.Struct("3i")
    shapes = records(call, "shapes_next", cell.size, stream, count=c_uint32())
    return (Shape(cell.iter_unpack(cells)) for cells in takewhile(len, shapes))
