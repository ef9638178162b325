"""An answer for each puzzle: its solution, their number, a verdict, or its canonical form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from ctypes import byref, c_uint32, create_string_buffer, memmove
from typing import Any

from .._arguments import exclude, whole
from .._call import Call
from .._commands import command
from .._covers import each_cover, option_text
from .._errors import Error
from .._grid_text import Grids
from .._jobs import job_options_given, run_job
from .._library import decode, lib
from .._options import Unpack
from .._streams import Stream
from ._batches import Batch, Puzzle, Reading, ReadJobOptions, ReadOptions, answers

NOT_UNIQUE = {0: "none", 2: "multiple"}


@command
def read(
    puzzles: Grids, *, with_remark: bool = False, **options: Unpack[ReadOptions]
) -> Stream[Any]:
    """Gives each puzzle as a line: its clues, or a sukaku if it has pencilmarks.

    with_remark: gives pairs of that and the text that stands beside the puzzle.
    """

    def answer(batch: Batch) -> Iterator[Any]:
        for i, puzzle in enumerate(batch.puzzles()):
            line = batch.style.puzzle_line(puzzle.candidates)
            yield (line, decode(lib.sudoku_reader_remark(batch.reader, i))) if with_remark else line

    return answers(puzzles, answer, options, keeps_remarks=with_remark, solves=False)


@command
def solve(puzzles: Grids, *, all: bool = False, **options: Unpack[ReadOptions]) -> Stream[str]:
    """Gives each puzzle's solution as a line, or "none", or "multiple".

    all: gives all the solutions in place of "multiple".
    """

    def answer(batch: Batch) -> Iterator[str]:
        counts, digits = batch.solve(2, keeps_solutions=True)
        lines = map(batch.style.line, batch.grids(digits))
        found = (NOT_UNIQUE.get(count, line) for count, line in zip(counts, lines))
        if not all:
            yield from found
            return
        for puzzle, line in zip(batch.puzzles(), found):
            yield from _all_solutions(batch, puzzle) if line == NOT_UNIQUE[2] else [line]

    return answers(puzzles, answer, options)


def _all_solutions(batch: Batch, puzzle: Puzzle) -> Iterator[str]:
    call = batch.call
    cover = call.new("sudoku_to_cover", puzzle.raw, *batch.style.box)
    solutions = call.new("cover_solutions_open_by", cover, "auto")
    digits = bytearray(batch.style.cells)
    for chosen in each_cover(call, solutions):
        for option in chosen:
            cell, digit = re.findall(r"\d+", option_text(cover, option))[
                :2
            ]  # It starts as "c17 d4".
            digits[int(cell)] = int(digit)
        yield batch.style.line(bytes(digits))
    call.free(solutions)
    call.free(cover)


@command
def count(puzzles: Grids, *, limit: int | None = None, **options: Unpack[ReadJobOptions]) -> Any:
    """Gives an iterator over the number of each puzzle's solutions.

    limit: stops at so many, and then gives that number.

    With a checkpoint or another of JobOptions, it takes one puzzle, and gives one result.
    """
    long_run = job_options_given(options)
    exclude(limit=limit, **dict.fromkeys(long_run[:1], True))
    most = 0 if limit is None else whole(limit, "limit", least=1)
    with Call(options) as call:
        if not long_run:
            return Reading(call).answers(puzzles, lambda batch: batch.solve(most)[0])
        found: list[Batch] = []
        for run in Reading(call).runs(puzzles):
            for batch in run:
                found.append(batch)
                if len(found) > 1 or batch.size > 1:
                    raise Error(f"{long_run[0]} takes one puzzle, and there are several")
        if not found:
            raise Error("the input holds no puzzle")
        call.span = (0, 1)
        cover = call.new("sudoku_to_cover", found[0].raw, *found[0].style.box)
        return run_job(call, call.new("cover_job_new", cover))


@command
def check(puzzles: Grids, **options: Unpack[ReadOptions]) -> Stream[str]:
    """Gives a verdict on each puzzle or finished grid.

    That is "conflict" and the cells, "none" or "multiple"; or "unique" and then "minimal",
    "finished", "pencilmarks", or "redundant" and the clues of which any one can go.
    """

    def answer(batch: Batch) -> Iterator[str]:
        for count, puzzle in zip(batch.solve(2)[0], batch.puzzles()):
            yield f"unique {_detail(batch, puzzle)}" if count == 1 else _fault(batch, puzzle, count)

    return answers(puzzles, answer, options)


def _fault(batch: Batch, puzzle: Puzzle, solutions: int) -> str:
    are_in_conflict = create_string_buffer(batch.style.cells)
    if lib.sudoku_find_conflicts(are_in_conflict, puzzle.raw, *batch.style.box):
        return f"conflict {batch.style.cell_names(are_in_conflict.raw)}"
    return NOT_UNIQUE[solutions]


def _detail(batch: Batch, puzzle: Puzzle) -> str:
    if not batch.style.has_only_clues(puzzle.candidates):
        return "pencilmarks"
    if not any(bits & (bits - 1) for bits in puzzle.candidates):
        return "finished"
    are_redundant = create_string_buffer(batch.style.cells)
    batch.call("sudoku_find_redundant", are_redundant, batch.solver, puzzle.raw)
    cells = batch.style.cell_names(are_redundant.raw)
    return f"redundant {cells}" if cells else "minimal"


@command
def canon(
    puzzles: Grids, *, automorphisms: bool = False, **options: Unpack[ReadOptions]
) -> Stream[Any]:
    """Gives the least isomorph of each 9x9 puzzle, so that equivalent ones get the same line.

    automorphisms: gives pairs of that and the number of the puzzle's automorphisms.
    """

    def answer(batch: Batch) -> Iterator[Any]:
        digits, found = create_string_buffer(81), c_uint32()
        given = (c_uint32 * 81)()
        if automorphisms:
            find = batch.call.bind("sudoku_count_automorphisms", byref(found), digits, given)
        else:
            find = batch.call.bind("sudoku_canonicalize", digits, given)
        for puzzle in batch.puzzles():
            memmove(given, puzzle.raw, len(puzzle.raw))
            find()
            line = batch.style.line(digits.raw)
            yield (line, found.value) if automorphisms else line

    return answers(puzzles, answer, options, needs_nines=True, takes_pencilmarks=False)
