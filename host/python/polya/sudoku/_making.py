"""New puzzles: at random, within a puzzle, near one, or on a pattern; and how many there are."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_uint64, create_string_buffer
from itertools import groupby
from typing import Any

from .._arguments import Sides, box_sides, exclude, given
from .._call import Call
from .._commands import command
from .._errors import Error
from .._grid_text import Grids, Style
from .._jobs import Result, job_options_given, new_job, run_job
from .._library import Handle
from .._options import JobOptions, Options, Unpack
from .._pattern_input import Pattern, pattern_line, read_patterns
from .._streams import Stream, records
from .._tables import Table, tabulate
from ._batches import Batch, Reading, ReadOptions, answers

MOST_SEARCHED_PATTERNS = 65536


def _patterns_of(
    call: Call, pattern: Grids | None, box: Sides | None, input_format: str | None
) -> list[Pattern]:
    if pattern is None and input_format is not None:
        raise Error("input_format needs a pattern")
    return [] if pattern is None else read_patterns(call, pattern, box, input_format)


@command
def generate(
    *,
    count: int = 1,
    seed: int = 1,
    box: Sides | None = None,
    clues: int | None = None,
    redundant: bool = False,
    symmetry: str | None = None,
    pattern: Grids | None = None,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Stream[str]:
    """Gives random puzzles with one solution, minimal unless a pattern or symmetry prevents it.

    clues: exactly so many. With `redundant`, the puzzles need not be minimal.
    symmetry: of the clues' cells, such as "rotation-180".
    pattern: the clues' cells, as a line of x and dots. Each of several gets `count` puzzles.
    """
    if redundant and clues is None:
        raise Error("redundant needs clues")
    with Call(options) as call:

        def open_run(style: Style, cells: bytes | None = None) -> Iterator[str]:
            generator = call.new("sudoku_generator_new", *style.box, count, seed)
            for name, value in given(symmetry=symmetry, clues=clues, pattern=cells).items():
                call(f"sudoku_generator_set_{name}", generator, value)
            if redundant:
                call("sudoku_generator_allow_redundant", generator)
            return each(style, generator)

        def each(style: Style, generator: Handle) -> Iterator[str]:
            yield from map(
                style.line, records(call, "sudoku_generator_next", style.cells, generator)
            )
            call.free(generator)

        patterns = _patterns_of(call, pattern, box, input_format)
        if not patterns:
            return Stream(call, [open_run(Style(*box_sides(box)))])
        in_turn = (patterns[i] for i in call.steps(len(patterns)))
        return Stream(call, (open_run(Style(*one.box()), one.cells) for one in in_turn))


@command
def minimize(puzzles: Grids, *, seed: int = 1, **options: Unpack[ReadOptions]) -> Stream[str]:
    """Gives a minimal puzzle within each puzzle or finished grid. Another seed may give another."""

    def answer(batch: Batch) -> Iterator[str]:
        counts = (c_uint64 * batch.size)()
        digits = create_string_buffer(batch.size * batch.style.cells)
        batch.call("sudoku_minimize", digits, counts, batch.solver, batch.raw, batch.size, seed)
        for puzzle, solutions, grid in zip(batch.puzzles(), counts, batch.grids(digits.raw)):
            if not batch.style.has_only_clues(puzzle.candidates):
                raise Error(
                    f"puzzle {puzzle.number} has pencilmarks, and only clues can be removed"
                )
            if solutions != 1:
                has = "several solutions" if solutions else "no solution"
                raise Error(
                    f"puzzle {puzzle.number} has {has}, so no minimal puzzle lies within it"
                )
            yield batch.style.line(grid)

    return answers(puzzles, answer, options, takes_pencilmarks=False)


@command
def neighbors(
    puzzles: Grids, *, remove: int = 1, add: int = 1, **options: Unpack[ReadOptions]
) -> Stream[str]:
    """Gives the 9x9 puzzles with one solution that lack `remove` clues of one, and `add` others.

    Each class of equivalent neighbours comes once, over all the puzzles.
    """
    with Call(options) as call:
        near = call.new("sudoku_neighbors_new", remove, add)

        def answer(batch: Batch) -> Iterator[str]:
            for puzzle in batch.puzzles():
                call("sudoku_neighbors_start", near, puzzle.raw)
                yield from map(batch.style.line, records(call, "sudoku_neighbors_next", 81, near))

        return Reading(call, needs_nines=True, takes_pencilmarks=False).answers(puzzles, answer)


@command
def search(
    patterns: Grids,
    *,
    box: Sides | None = None,
    list: bool = False,
    input_format: str | None = None,
    **options: Unpack[JobOptions],
) -> Result:
    """Finds every puzzle that has its clues on a pattern's cells, and gives a table of counts.

    A 9x9 pattern can take minutes or centuries, so ask with `dry_run` first.

    list: gives an iterator over one puzzle of each essential class.
    """
    with Call(options) as call:
        searches = [*_searches(read_patterns(call, patterns, box, input_format), list)]
        for name in job_options_given(options):
            if len(searches) > 1 and name not in ("method", "table"):
                raise Error(f"{name} takes at most {MOST_SEARCHED_PATTERNS} patterns, of one grid")
        rows = None
        for i in call.steps(len(searches)):
            job = new_job(call, searches[i])
            found = run_job(call, job)
            call.free(job)
            if rows is None:
                rows = found
            else:
                rows += found
        if rows is None or not list or options.get("dry_run") or options.get("table"):
            return rows
        return Stream(call, [(row["puzzle"] for row in rows)])


def _searches(patterns: list[Pattern], lists: bool) -> Iterator[dict[str, Any]]:
    for (rows, columns), alike in groupby(patterns, Pattern.box):
        lines = [pattern_line(pattern.cells) for pattern in alike]
        for start in range(0, len(lines), MOST_SEARCHED_PATTERNS):
            yield {
                "problem": "search",
                "patterns": lines[start : start + MOST_SEARCHED_PATTERNS],
                "box_rows": rows,
                "box_columns": columns,
                "asked": "list" if lists else "counts",
            }


@command
def estimate(
    *,
    box: Sides | None = None,
    clues: int | None = None,
    pattern: Grids | None = None,
    error: float | None = None,
    samples: int | None = None,
    seed: int = 1,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Table:
    """Estimates the number of minimal puzzles: all, those of so many `clues`, or of a `pattern`.

    error, samples: stops at this relative standard error, 0.02 by default; or after so many.
    """
    exclude(clues=clues, pattern=pattern)
    exclude(error=error, samples=samples)
    with Call(options) as call:
        patterns = _patterns_of(call, pattern, box, input_format)
        if len(patterns) > 1:
            raise Error(f"pattern must hold one pattern, and holds {len(patterns)}")
        sides, cells = (
            (patterns[0].box(), patterns[0].cells) if patterns else (box_sides(box), None)
        )
        request = call.new("sudoku_estimate_new", *sides, seed)
        for name, value in given(clues=clues, pattern=cells, error=error, samples=samples).items():
            call(f"sudoku_estimate_set_{name}", request, value)
        return tabulate(call, "sudoku_estimate_run", request)
