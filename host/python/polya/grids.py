"""Sudoku solution grids, with boxes of 3x3 cells unless `box` is (2, 2), (2, 3) or (2, 4)."""

from __future__ import annotations

from ._arguments import Sides, box_sides
from ._call import Call
from ._commands import command
from ._errors import Error
from ._grid_text import Style
from ._jobs import Result, run
from ._options import JobOptions, Options, Unpack
from ._streams import Stream, records

__all__ = ["count", "sample"]


@command
def count(
    *,
    box: Sides | None = None,
    essential: bool = False,
    by_class: bool = False,
    no_transpose: bool = False,
    **options: Unpack[JobOptions],
) -> Result:
    """Counts the solution grids.

    essential: up to symmetry and renaming the digits.
    by_class: a table of how many grids each class of symmetries keeps.
    no_transpose: does not count transposition as a symmetry.
    """
    rows, columns = box_sides(box)
    description = {"problem": "grids", "box_rows": rows, "box_columns": columns}
    if essential or by_class:
        description["asked"] = "classes" if by_class else "essential"
    elif no_transpose:
        raise Error("no_transpose needs essential or by_class")
    if no_transpose:
        description["transpose"] = False
    return run(description, **options)


@command
def sample(
    *, count: int = 1, seed: int = 1, box: Sides | None = None, **options: Unpack[Options]
) -> Stream[str]:
    """Gives uniform random grids, each as a line of digits. A seed always gives the same ones."""
    style = Style(*box_sides(box))
    with Call(options) as call:
        sampler = call.new("grid_sampler_open", *style.box, count, seed)
        return Stream(
            call, [map(style.line, records(call, "grid_sampler_next", style.cells, sampler))]
        )
