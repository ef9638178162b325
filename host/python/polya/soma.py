"""The shapes that Soma pieces make. A set of pieces is "soma", or letters of VLTZABP."""

from __future__ import annotations

from ._arguments import given
from ._call import Call
from ._commands import command
from ._jobs import Result, run
from ._options import JobOptions, Options, Unpack
from ._tables import Table, tabulate

__all__ = ["census", "estimate"]


@command
def census(
    *, pieces: str | None = None, size: int | None = None, **options: Unpack[JobOptions]
) -> Result:
    """Counts exactly the shapes of one set of `pieces`, or of every set of `size` pieces."""
    return run({"problem": "soma-shapes", **given(pieces=pieces, size=size)}, **options)


@command
def estimate(
    *, pieces: str = "soma", error: float = 0.001, seed: int = 1, **options: Unpack[Options]
) -> Table:
    """Estimates which fraction of the polycubes the pieces can build.

    error: the relative standard error to stop at.
    """
    with Call(options) as call:
        return tabulate(call, "soma_estimate", pieces, error, seed)
