"""Packing puzzles, from the arguments that describe them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from ctypes import c_int32
from typing import Any, Union

from ._arguments import File, Span, given, is_whole, items_of, numbers, span, stated_format, whole
from ._call import Call
from ._cells import SHAPE_FORMATS, Cell, Cells, checked_cells, file_or_text
from ._errors import Error
from ._library import Handle, lib
from ._options import JobOptions, Options

# A box, as "3x3x3" or (3, 3, 3); a file or the text of one; or cells.
Figure = Union[File, Sequence[int], Cells]
# A set such as "pentomino", a file or its text; or a list of those and of cells; or cells by name.
Pieces = Union[File, Iterable[Union[File, Cells]], Mapping[str, Cells]]

FORMATS = (*SHAPE_FORMATS, "burrtools")


class PieceOptions(Options, total=False):
    """The rules for pieces."""

    copies: Span | None
    no_flip: bool
    distinct: bool
    problem: int | None
    input_format: str | None


class PuzzleOptions(PieceOptions, total=False):
    """The rules of a puzzle, whose `input_format` is the figure's."""

    pieces: Pieces | None
    pieces_format: str | None
    holes: Span | None
    optional: str | None


class PuzzleJobOptions(PuzzleOptions, JobOptions, total=False):  # type: ignore[misc]
    """PuzzleOptions and JobOptions."""


def coordinates(cells: Sequence[Cell]) -> Any:
    return (c_int32 * (3 * len(cells)))(*(value for cell in cells for value in cell))


def add_piece(
    call: Call, puzzle: Handle, name: str | None, cells: Sequence[Cell], copies: Sequence[int]
) -> None:
    call("puzzle_add_named_piece", puzzle, name, coordinates(cells), None, len(cells), *copies)


def new_rules(call: Call, pieces: Any, format_keyword: str) -> Handle:
    """A puzzle with everything but its figure and holes."""
    options = call.options
    puzzle = call.new("puzzle_new")
    call("puzzle_set_flips", puzzle, not options.get("no_flip"))
    call("puzzle_set_distinct", puzzle, options.get("distinct"))
    if options.get("optional") is not None:
        call("puzzle_set_optional_mark", puzzle, options["optional"])
    copies = [1, 1]
    if options.get("copies") is not None:
        copies = span(options["copies"], "copies")
        call("puzzle_set_copies", puzzle, *copies)

    file_format = stated_format(options.get(format_keyword), FORMATS, format_keyword)
    has_file = False
    for number, (name, piece) in enumerate(_named_pieces(pieces), 1):
        if name is not None or not isinstance(piece, (str, os.PathLike)):
            add_piece(call, puzzle, name, checked_cells(piece, f"piece {name or number}"), copies)
        elif isinstance(piece, str) and lib.piece_set_is_known(os.fsencode(piece)):
            call("puzzle_add_pieces", puzzle, piece)
        elif file_format or isinstance(piece, os.PathLike):
            has_file = True
            call("puzzle_read_pieces", puzzle, file_or_text(call, piece, "pieces"), file_format)
        else:
            call("puzzle_add_pieces", puzzle, file_or_text(call, piece, "pieces"))
    if file_format and not has_file:
        raise Error(f"{format_keyword} needs a file of pieces")
    return puzzle


def _named_pieces(pieces: Any) -> list[tuple[str | None, Any]]:
    if pieces is None:
        return []
    if isinstance(pieces, (str, os.PathLike)):
        return [(None, pieces)]
    if isinstance(pieces, Mapping):
        named = list(pieces.items())
    else:
        named = [(None, piece) for piece in items_of(pieces, "pieces")]
    if not named:
        raise Error("pieces is empty")
    return named


def _is_box(figure: Any) -> bool:
    if isinstance(figure, str):
        return bool(re.fullmatch(r"[\dxX×]+", figure)) and not os.path.exists(figure)
    return isinstance(figure, Sequence) and all(is_whole(side) for side in figure)


def _is_file(figure: Any) -> bool:
    return isinstance(figure, (str, os.PathLike)) and not _is_box(figure)


def problem_of(call: Call) -> int:
    problem = call.options.get("problem")
    return 0 if problem is None else whole(problem, "problem", least=1)


def _add_figure(call: Call, puzzle: Handle, figure: Any) -> None:
    options = call.options
    if _is_file(figure):
        file_format = stated_format(options.get("input_format"), FORMATS)
        path = file_or_text(call, figure, "figure")
        return call("puzzle_read_figure_as", puzzle, path, problem_of(call), file_format)

    for name in given(**{key: options.get(key) for key in ("problem", "optional", "input_format")}):
        raise Error(f"{name} is for a figure that is read from a file or a text")
    if options.get("pieces") is None:
        call("puzzle_add_pieces", puzzle, "soma")
    if _is_box(figure):
        # As it is read: layers, then rows, then columns; or rows and columns.
        a, b, c = (*numbers(figure, "a box", [2, 3], '(3, 3, 3) or "6x10"'), 1)[:3]
        call("puzzle_add_box", puzzle, *((b, a, 1) if c == 1 else (c, b, a)))
    else:
        cells = checked_cells(figure, "figure")
        call("puzzle_add_cells", puzzle, coordinates(cells), len(cells), False)


def _with_holes(call: Call, puzzle: Handle) -> Handle:
    if call.options.get("holes") is not None:
        call("puzzle_set_holes", puzzle, *span(call.options["holes"], "holes"))
    return puzzle


def open_puzzle(call: Call, figure: Figure) -> Handle:
    puzzle = new_rules(call, call.options.get("pieces"), "pieces_format")
    _add_figure(call, puzzle, figure)
    return _with_holes(call, puzzle)


def puzzle_runs(call: Call, figures: Any) -> Iterator[Iterator[Handle]]:
    """The runs of a Stream, with a puzzle for each figure. Each lasts until the next."""
    rules = new_rules(call, call.options.get("pieces"), "pieces_format")
    file_format = stated_format(call.options.get("input_format"), FORMATS)

    def of_one(figure: Figure) -> Iterator[Handle]:
        puzzle = call.new("puzzle_copy", rules)
        _add_figure(call, puzzle, figure)
        yield _with_holes(call, puzzle)
        call.free(puzzle)

    def of_file(file: File) -> Iterator[Handle]:
        reader = call.new("figures_open", rules, file_or_text(call, file, "figure"), file_format)
        while puzzle := call.new("figures_next", reader):
            yield _with_holes(call, puzzle)
            call.free(puzzle)
        call.free(puzzle)
        call.free(reader)

    if isinstance(figures, (str, os.PathLike)):
        figures = [figures]
    return (
        of_file(each) if _is_file(each) else of_one(each) for each in items_of(figures, "figure")
    )
