"""Sudoku clue patterns: sets of cells, up to the grid's symmetries. Each is a line of x and dots.

The grid is 9x9, unless one of these says otherwise:

box: the grid whose boxes have these rows and columns, as (2, 3).
band: one band of the 9x9 grid.
grid: bands, rows in each, stacks, and columns in each.
"""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import create_string_buffer
from math import prod
from typing import Any

from ._arguments import ANY_NUMBER, Sides, Span, exclude, given, numbers, span
from ._call import Call
from ._commands import command
from ._grid_text import Grids
from ._jobs import Result, apply_shard, new_job, run
from ._options import JobOptions, ListOptions, Options, Unpack
from ._pattern_input import GridNumbers, Pattern, grid_of, pattern_line, pattern_runs
from ._streams import Stream, records

__all__ = ["canon", "count", "list"]

NINE_BY_NINE = (3, 3, 3, 3)


def _describe(
    grid: Sequence[int], no_transpose: bool, clues: Span | None, map: Sides | None, **rules: Any
) -> dict[str, Any]:
    description: dict[str, Any] = {"problem": "patterns", **given(**rules)}
    description.update(zip(("bands", "rows", "stacks", "columns"), grid))
    if no_transpose:
        description["transpose"] = False
    least, most = span("any" if clues is None else clues, "clues")
    if least == most:
        description["clues"] = least
    elif (least, most) != (0, ANY_NUMBER):
        description["clue_range"] = [least, most]
    if isinstance(map, str):
        boxes = grid[0] * grid[2]
        written = ",".join(map) if map.isdigit() and boxes > 1 else map
        map = numbers(written, "map", [boxes], f"{'2' * boxes!r}, with a number for each box")
    return description | given(map=map)


@command
def count(
    *,
    box: Sides | None = None,
    band: bool = False,
    grid: Sides | None = None,
    no_transpose: bool = False,
    clues: Span | None = None,
    map: Sides | None = None,
    valid: bool = False,
    no_full_unit: bool = False,
    symmetry: str | None = None,
    by_clues: bool = False,
    by_map: bool = False,
    by_class: bool = False,
    **options: Unpack[JobOptions],
) -> Result:
    """Counts the essentially different patterns.

    no_transpose: does not count transposition as a symmetry.
    clues, map: only so many clues, or a range; only these clues in each box, as "122222222".
    valid: only bands whose clues can determine them.
    no_full_unit: no row, column or box is all clues.
    symmetry: only patterns that can be drawn with it, such as "rotation-90".
    by_clues, by_map, by_class: a table by clues, by clues in each box, or by classes of symmetries.
    """
    exclude(by_clues=by_clues, by_map=by_map, by_class=by_class)
    by = next(iter(given(clues=by_clues, map=by_map, **{"class": by_class})), None)
    sides = grid_of(box, band, grid) or NINE_BY_NINE
    rules = {"valid": valid, "no_full_unit": no_full_unit, "symmetry": symmetry, "by": by}
    return run(_describe(sides, no_transpose, clues, map, **rules), **options)


@command
def list(
    *,
    box: Sides | None = None,
    band: bool = False,
    grid: Sides | None = None,
    no_transpose: bool = False,
    clues: Span | None = None,
    map: Sides | None = None,
    valid: bool = False,
    no_full_unit: bool = False,
    symmetry: str | None = None,
    **options: Unpack[ListOptions],
) -> Stream[str]:
    """Gives each pattern that count() counts: in canonical form, or else with its `symmetry`."""
    sides = grid_of(box, band, grid) or NINE_BY_NINE
    rules = {"valid": valid, "no_full_unit": no_full_unit, "symmetry": symmetry}
    with Call(options) as call:
        job = new_job(call, _describe(sides, no_transpose, clues, map, **rules))
        patterns = call.new("pattern_list_open", apply_shard(call, job))
        found = records(call, "pattern_list_next", prod(sides), patterns)
        return Stream(call, [(pattern_line(cells) for cells in found)])


@command
def canon(
    patterns: Grids,
    *,
    box: Sides | None = None,
    band: bool = False,
    grid: Sides | None = None,
    no_transpose: bool = False,
    input_format: str | None = None,
    **options: Unpack[Options],
) -> Stream[str]:
    """Gives the canonical form of each pattern.

    patterns: a file, a text, or a list of texts. A puzzle stands for the pattern of its clues.
    """
    with Call(options) as call:

        def least_image(pattern: Pattern) -> str:
            least = create_string_buffer(len(pattern.cells))
            sides = GridNumbers(*pattern.grid)
            call("pattern_canonicalize", least, pattern.cells, sides, not no_transpose)
            return pattern_line(least.raw)

        runs = pattern_runs(call, patterns, grid_of(box, band, grid), input_format)
        return Stream(call, (map(least_image, run) for run in runs))
