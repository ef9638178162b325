"""What every public function does with its keywords, and the help of those that they share."""

from __future__ import annotations

import functools
import inspect
from typing import Any, Callable, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

SHARED_HELP = {
    "pieces": 'a set such as "pentomino", a file, a list of those and of cells, or cells by name.',
    "pieces_format": "how to read a file of pieces, in place of detection.",
    "copies": 'of each piece: a number, a range, or "any".',
    "holes": 'cells that stay empty: a number, a range, or "any".',
    "optional": "cells that are drawn with this mark may stay empty.",
    "no_flip": "pieces turn in the plane only.",
    "distinct": "tells congruent pieces apart if they are listed apart.",
    "problem": "which problem of a BurrTools file, from 1.",
    "degree": "the number of points; by default the largest that the generators name.",
    "on": 'acts on "pairs", "ordered-pairs", "subsets:K" or "tuples:K" of the points.',
    "rotations": "leaves out the reflections of a solid, a board or a polygon.",
    "box": "the rows and columns of a box, as (2, 3), where they cannot be detected.",
    "alphabet": 'the digits\' symbols, such as "0-9A-F".',
    "input_format": "how to read the input, in place of detection.",
    "table": "gives the table even for one integer, with any smaller cases counted on the way.",
    "method": "how to count, by a name that the command's help lists.",
    "checkpoint": "a file to save to, and to resume from.",
    "shard": "(i, n) does share i, from 0, of n.",
    "output": "the file for a shard's part, which polya.merge() reads.",
    "dry_run": "gives a projection of time and memory in place of the count.",
    "double_check": "counts again in another way, and compares.",
    "split": "which of two ways, 1 or 2, cuts the work into tasks.",
    "plan": "cuts the work into tasks as an earlier release did.",
    "device": 'a number from polya.devices(), several as "0,2", "gpu", "cpu" or "all".',
    "threads": "the cores to use on a CPU.",
    "memory": 'the limit for buffers, in bytes or as "8G".',
    "progress": "called with the fraction done, and the seconds left or None. It may raise.",
}


def command(function: F) -> F:
    """For a function that ends in `**options: Unpack[SomeOptions]`.

    It refuses any other keyword, makes each flag a bool, and passes None for each of the options
    that is not given. It also adds them to the docstring.
    """
    own = dict(function.__annotations__)
    shared = function.__globals__[own.pop("options")[len("Unpack[") : -1]].__annotations__
    types = own | {name: kind.__forward_arg__ for name, kind in shared.items()}

    @functools.wraps(function)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        for name in keywords:
            if name not in types:
                raise TypeError(f"{function.__name__}() got an unexpected keyword {name!r}")
            if types[name] == "bool":
                keywords[name] = bool(keywords[name])
        for name in shared:
            keywords.setdefault(name, None)
        return function(*arguments, **keywords)

    lines = [f"{name}: {SHARED_HELP[name]}" for name in sorted(shared, key=[*SHARED_HELP].index)]
    checked.__doc__ = "\n".join([inspect.getdoc(function) or "", "", "Further options:", *lines])
    return cast(F, checked)
