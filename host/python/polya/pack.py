"""Packing pieces into a figure.

A figure is a box, as "3x3x3" or (6, 10); a file or its text; or a list of cells (x, y, z). The
pieces are Soma's by default. `up_to` tells which packings are the same:
"none", "rotation" or "rotation-reflection".
"""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import byref, c_uint64
from typing import Any, cast

from ._arguments import File, choice, exclude, whole
from ._call import Call
from ._commands import command
from ._documents import Document, format_for, print_sizes, write_document
from ._errors import Error
from ._jobs import Result, job_options_given, run_job
from ._library import Handle, lib, take_text
from ._options import Unpack
from ._packings import ALL, WRITERS, Packing, Piece, each_packing, write_packings
from ._puzzles import (
    FORMATS,
    Figure,
    PieceOptions,
    Pieces,
    PuzzleJobOptions,
    PuzzleOptions,
    new_rules,
    open_puzzle,
    problem_of,
    puzzle_runs,
)
from ._streams import Stream, all_or_first
from ._worker import log

__all__ = ["Packing", "Piece", "PieceOptions", "PuzzleOptions", "count", "pieces", "solve"]

SENSES = ("none", "rotation", "rotation-reflection")
PIECE_WRITERS = {
    "layers": "puzzle_write_pieces",
    "svg": "puzzle_draw_pieces",
    "json": "puzzle_write_pieces_json",
    "stl": "puzzle_write_pieces_stl",
}


@command
def count(
    figure: Figure | Iterable[Figure],
    *,
    up_to: str | None = None,
    limit: int | None = None,
    each: bool = False,
    export_dlx: bool = False,
    **options: Unpack[PuzzleJobOptions],
) -> Result:
    """Counts the packings, by default up to rotation and reflection.

    limit: stops at so many, and then gives that number.
    each: gives an iterator over the counts of several figures, or of every figure in a file.
    export_dlx: gives the problem of all packings as a text in Knuth's format, for polya.cover.
    """
    sense = choice(up_to or SENSES[-1], "up_to", SENSES)
    exclude(each=each, problem=options.get("problem"))
    for name in job_options_given(options):
        exclude(export_dlx=export_dlx, limit=limit, **{name: True})
        exclude(each=each, **{name: name not in ("method", "double_check")})
    exclude(export_dlx=export_dlx, each=each)
    exclude(export_dlx=export_dlx, limit=limit)
    exclude(export_dlx=export_dlx, up_to=up_to is not None and sense > 0)
    most = None if limit is None else whole(limit, "limit", least=1)

    with Call(options) as call:

        def count_one(puzzle: Handle) -> Result:
            if each and _has_obstacle(call, puzzle):
                return 0
            if most is not None:
                found = c_uint64()
                call("packings_count_to", byref(found), puzzle, sense, most)
                return found.value
            job = call.new("packing_job_new", puzzle, sense)
            result = run_job(call, job)
            call.free(job)
            return result

        if each:
            call.span = (0, 0)  # The number of figures is not known.
            return Stream(call, (map(count_one, run) for run in puzzle_runs(call, figure)))
        puzzle = open_puzzle(call, cast(Figure, figure))
        if export_dlx:
            return write_document(
                call, None, "dlx", lambda to, name: call("puzzle_write_dlx", to, name, puzzle)
            )
        return count_one(puzzle)


def _has_obstacle(call: Call, puzzle: Handle) -> bool:
    """Among several figures, one of the wrong volume is no error."""
    reason = Handle()
    call("puzzle_find_obstacle", byref(reason), puzzle)
    if reason:
        log.info("%s, so there is no packing", take_text(reason))
    return bool(reason)


@command
def solve(
    figure: Figure,
    *,
    up_to: str = "rotation-reflection",
    all: bool = False,
    limit: int | None = None,
    output: File | None = None,
    format: str | None = None,
    cell_size: float | None = None,
    gap: float | None = None,
    **options: Unpack[PuzzleOptions],
) -> Any:
    """Gives a Packing, or None if there is none.

    all, limit: gives an iterator over all packings, or over so many.
    output: writes them to this file, whose name tells the format.
    format: "layers", "json", "svg", "stl" or "xmpuzzle". With no `output`, that document is given.
    cell_size, gap: for STL, in millimetres: 10 and 0.2 by default.
    """
    sense = choice(up_to, "up_to", SENSES)
    is_written = output is not None or format is not None
    chosen = format_for(output, format, list(WRITERS)) if is_written else None
    sizes = print_sizes(chosen, cell_size, gap)
    if all and sizes:
        raise Error("STL holds the pieces of one packing, so it cannot take all")
    if limit is not None and not all:
        raise Error("limit needs all; without it there is one packing")
    most = ALL if limit is None else whole(limit, "limit", least=1)

    with Call(options) as call:
        opener = "packings_open" if all else "packings_open_any"
        packings = call.new(opener, open_puzzle(call, figure), sense)
        lib.packings_limit(packings, most)
        if chosen:
            return write_packings(call, packings, chosen, output, (*sizes,) or (ALL if all else 1,))
        return all_or_first(call, each_packing(call, packings), all)


@command
def pieces(
    pieces: Pieces,
    *,
    output: File | None = None,
    format: str | None = None,
    cell_size: float | None = None,
    gap: float | None = None,
    **options: Unpack[PieceOptions],
) -> Document:
    """Gives a Picture of the pieces of a set, with their names.

    output: writes them to this file, whose name tells the format.
    format: "svg", "layers", "json" or "stl". With no `output`, that document is given.
    cell_size, gap: for STL, in millimetres: 10 and 0.2 by default.
    """
    chosen = format_for(output, format or (None if output else "svg"), list(PIECE_WRITERS))
    sizes = print_sizes(chosen, cell_size, gap)
    with Call(options) as call:
        if problem_of(call):
            puzzle = new_rules(call, None, "")
            call("puzzle_read_figure_as", puzzle, pieces, problem_of(call), len(FORMATS))
        else:
            puzzle = new_rules(call, pieces, "input_format")
        return write_document(
            call,
            output,
            chosen,
            lambda to, name: call(PIECE_WRITERS[chosen], to, name, puzzle, *sizes),
        )
