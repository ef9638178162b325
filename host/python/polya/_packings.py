"""Packings as values, and as documents."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from ctypes import byref, c_uint32, c_uint64
from typing import NamedTuple

from ._arguments import File
from ._call import Call
from ._cells import Cell
from ._documents import Document, write_document
from ._errors import Error
from ._library import Handle, decode, lib
from ._puzzles import add_piece, coordinates
from ._streams import records

ALL = 2**64 - 1
WRITERS = {
    "layers": "packings_write",
    "json": "packings_write_json",
    "svg": "packings_draw",
    "stl": "packings_write_stl",
    "xmpuzzle": "packings_write_burrtools",
}


class Piece(NamedTuple):
    """A piece in its place. Copies share a name."""

    name: str
    cells: tuple[Cell, ...]


class Packing(tuple[Piece, ...]):
    """A tuple of pieces. A notebook shows its picture, and print() its layers."""

    __module__ = "polya.pack"
    __slots__ = ()

    def __str__(self) -> str:
        return str(self._as("layers")).rstrip("\n") if self else ""

    def _repr_svg_(self) -> str | None:
        return self._as("svg").svg if self else None

    def _as(self, format: str) -> Document:
        """The library draws what it finds, so it gets a puzzle whose pieces are all in place."""
        with Call({}) as call:
            puzzle = call.new("puzzle_new")
            call("puzzle_set_distinct", puzzle, True)
            for name, cells in self:
                add_piece(call, puzzle, name, cells, (1, 1))
            filled = [cell for piece in self for cell in piece.cells]
            call("puzzle_add_cells", puzzle, coordinates(filled), len(filled), False)
            for _, cells in self:
                call("puzzle_place", puzzle, coordinates(cells), len(cells))
            return write_packings(call, call.new("packings_open_any", puzzle, 0), format)


def each_packing(call: Call, packings: Handle) -> Iterator[Packing]:
    filled_cell = struct.Struct("4i")
    for cells in records(call, "packings_next", filled_cell.size, packings, count=c_uint32()):
        pieces: dict[int, list[Cell]] = {}
        for x, y, z, piece in filled_cell.iter_unpack(cells):
            pieces.setdefault(piece, []).append((x, y, z))
        yield Packing(
            Piece(decode(lib.packings_piece_name(packings, piece)), tuple(pieces[piece]))
            for piece in sorted(pieces)
        )


def write_packings(
    call: Call,
    packings: Handle,
    format: str,
    output: File | None = None,
    last_arguments: tuple[float, ...] = (1,),
) -> Document:
    """The writer's last arguments are the most packings, or the sizes of STL."""
    count = c_uint64()

    def write(to: int, name: File) -> None:
        call(WRITERS[format], byref(count), to, name, packings, *last_arguments)
        if not count:
            raise Error("there is no packing, so nothing is written")

    return write_document(call, output, format, write)
