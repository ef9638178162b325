"""Colourings of points, up to a permutation group.

A group is a family such as "dihedral:12", generators such as "(1,2,3), (1,2)", a file of them, a
list of generators, or a permutation group of Sage or SymPy.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from ctypes import create_string_buffer
from typing import Any, Union

from ._arguments import (
    File,
    Span,
    choice,
    exclude,
    given,
    is_whole,
    items_of,
    peek,
    span,
    stated_format,
)
from ._call import Call
from ._commands import command
from ._errors import Error
from ._groups import (
    Group,
    GroupJobOptions,
    GroupListOptions,
    GroupOptions,
    describe_group,
    describe_range,
    open_group,
)
from ._integers import Mpz, to_decimal
from ._jobs import Result, apply_shard, new_job, plain, run_job
from ._library import Handle, decode, lib
from ._options import Unpack
from ._streams import Stream, records
from ._tables import Table, tabulate

__all__ = ["GroupOptions", "canon", "count", "index", "list", "order", "points", "sample"]

Content = Union[str, Sequence[Span]]

# A tuple of colours, or a line of graph6; with its orbit's size, a pair of the two.
Orbit = Any

LINE_FORMATS = ("colors", "graph6", "digraph6")
GRAPH6_SIZE = 1536


def _question(
    colors: Span | None, content: Content | None, sum: int | None, by: str | None = None
) -> dict[str, Any]:
    exclude(colors=colors, content=content, sum=sum)
    if by in ("weight", "polynomial"):
        name = "by_weight" if by == "weight" else by
        exclude(colors=colors, content=content, sum=sum, **{name: True})
        return {"by": by}
    question = given(by=by)
    if sum is not None:
        exclude(sum=sum, by_content=by)
        question["sum"] = sum
    elif content is not None:
        parts = content.split(",") if isinstance(content, str) else items_of(content, "content")
        spans = [span(part, "content") for part in parts]
        question["content"] = [least for least, _ in spans]
        if any(least != most for least, most in spans):
            question["most_content"] = [most for _, most in spans]
    else:
        question["colors"], most = span(2 if colors is None else colors, "colors")
        if isinstance(colors, range) or ".." in str(colors) or most != question["colors"]:
            question["most_colors"] = most
    return question


def _job(
    call: Call,
    group: dict[str, Any],
    question: dict[str, Any],
    aperiodic: bool = False,
    color_group: str | None = None,
) -> Handle:
    refinements = given(aperiodic=aperiodic, color_group=color_group)
    return new_job(call, {"problem": "orbits", **group, "question": question, **refinements})


@command
def count(
    group: Group,
    *,
    colors: Span | None = None,
    content: Content | None = None,
    sum: int | None = None,
    by_weight: bool = False,
    by_content: bool = False,
    polynomial: bool = False,
    aperiodic: bool = False,
    color_group: str | None = None,
    **options: Unpack[GroupJobOptions],
) -> Result:
    """Counts the colourings up to the group. A range of groups, as "graphs:1..9", gives a table.

    colors: how many there are, 2 by default. A range gives a table.
    content: the points of each colour, as (2, 1, 1). Each may be a range, or "any".
    sum: counts the vectors of non-negative integers with this sum.
    by_weight, by_content: a table by the size of a set of points; or by the points of each colour.
    polynomial: the count for k colours, as a text.
    aperiodic: only colourings that no symmetry keeps.
    color_group: permutes the colours too, by a family such as "symmetric", or by generators.
    """
    exclude(by_weight=by_weight, by_content=by_content, polynomial=polynomial)
    by = next(iter(given(weight=by_weight, content=by_content, polynomial=polynomial)), None)
    question = _question(colors, content, sum, by)
    with Call(options) as call:
        groups = describe_range(call, group) or describe_group(call, open_group(call, group))
        return run_job(call, _job(call, groups, question, aperiodic, color_group))


@command
def index(group: Group, *, format: str | None = None, **options: Unpack[GroupJobOptions]) -> Result:
    """Gives the cycle index: a table of the cycle types, and how many elements have each.

    format: "polynomial" gives a text in x_1, x_2, ..., which Sage, SymPy and GAP read.
    """
    if format is not None:
        choice(format, "format", ["polynomial"])
        exclude(format=format, dry_run=options.get("dry_run"), shard=options.get("shard"))
    with Call(options) as call:
        described = describe_group(call, open_group(call, group))
        result = run_job(call, _job(call, described, {"by": "cycle_type"}))
    return result if format is None else _as_polynomial(result)


def _as_polynomial(cycle_index: Table) -> str:
    def term(cycle_type: str, elements: int) -> str:
        factors = [f"x_{power.removesuffix('^1')}" for power in cycle_type.split()]
        return "*".join([to_decimal(elements)] * (elements > 1) + factors)

    total = sum(row["elements"] for row in cycle_index)
    return f"({'+'.join(term(**row) for row in cycle_index)})/{to_decimal(total)}"


@command
def order(group: Group, **options: Unpack[GroupOptions]) -> int:
    """Gives the number of the group's elements."""
    with Call(options) as call:
        elements = Mpz()
        call("group_order", elements, open_group(call, group))
        return int(elements)


@command
def points(group: Group, **options: Unpack[GroupOptions]) -> Table:
    """Tells how the points are numbered. Point 1 is place 0 of a colouring."""
    with Call(options) as call:
        return tabulate(call, "group_point_table", open_group(call, group))


class _Style:
    """Turns colourings into what the caller asked for. The library puts sizes into `size`."""

    def __init__(self, call: Call, group: Handle, format: str, with_size: bool) -> None:
        self.size = Mpz() if with_size else None
        self.degree: int = lib.group_degree(group)
        chosen = LINE_FORMATS[choice(format, "format", LINE_FORMATS)]
        self._is_graph = chosen != "colors"
        self._edges = create_string_buffer(self.degree)
        self._line = create_string_buffer(GRAPH6_SIZE)
        self._write_graph = call.bind(
            "coloring_to_graph6", self._line, group, self._edges, chosen == "digraph6"
        )

    def __call__(self, coloring: bytes) -> Orbit:
        shown: Orbit
        if self._is_graph:
            self._edges.raw = coloring
            self._write_graph()
            shown = decode(self._line.value)
        else:
            shown = tuple(coloring)
        return shown if self.size is None else (shown, int(self.size))


@command
def list(
    group: Group,
    *,
    colors: int | None = None,
    content: Content | None = None,
    sum: int | None = None,
    aperiodic: bool = False,
    color_group: str | None = None,
    with_size: bool = False,
    format: str = "colors",
    **options: Unpack[GroupListOptions],
) -> Stream[Orbit]:
    """Gives one colouring from each orbit that count() counts: a tuple of colours, from 0.

    with_size: gives pairs of a colouring and the size of its orbit.
    format: "graph6" or "digraph6" gives a graph as nauty writes it.
    """
    question = _question(colors, content, sum)
    with Call(options) as call:
        acting = open_group(call, group)
        style = _Style(call, acting, format, with_size)
        job = _job(call, describe_group(call, acting), question, aperiodic, color_group)
        orbits = call.new("orbit_list_open", apply_shard(call, job))

        def each() -> Iterator[Orbit]:
            find_size = call.bind("orbit_list_orbit_size", style.size, orbits)
            for coloring in records(call, "orbit_list_next", style.degree, orbits):
                if with_size:
                    find_size()
                yield style(coloring)

        return Stream(call, [each()])


@command
def sample(
    group: Group,
    *,
    count: int = 1,
    seed: int = 1,
    colors: int | None = None,
    content: Content | None = None,
    sum: int | None = None,
    aperiodic: bool = False,
    color_group: str | None = None,
    with_size: bool = False,
    format: str = "colors",
    **options: Unpack[GroupOptions],
) -> Stream[Orbit]:
    """Gives uniform random orbits, as list() gives them. A seed always gives the same ones."""
    question = _question(colors, content, sum)
    with Call(options) as call:
        acting = open_group(call, group)
        style = _Style(call, acting, format, with_size)
        job = _job(call, describe_group(call, acting), question, aperiodic, color_group)
        sampler = call.new("orbit_sampler_open", job, count, seed)
        colorings = records(call, "orbit_sampler_next", style.degree, style.size, sampler)
        return Stream(call, [map(style, colorings)])


@command
def canon(
    group: Group,
    colorings: File | Iterable[Any],
    *,
    colors: int | None = None,
    color_group: str | None = None,
    with_size: bool = False,
    format: str = "colors",
    colorings_format: str | None = None,
    **options: Unpack[GroupOptions],
) -> Stream[Orbit]:
    """Gives the representative of each colouring's orbit, as list() gives it.

    colorings: a file, one colouring, or several. Each has a number for each point, or is a line of
        digits or of graph6.
    colors: how many are allowed: 256 by default, or 2 with a `color_group`.
    colorings_format: "numbers", "digits" or "graph6", in place of detection.
    """
    notation = stated_format(colorings_format, ("numbers", "digits", "graph6"), "colorings_format")
    with Call(options) as call:
        acting = open_group(call, group)
        style = _Style(call, acting, format, with_size)
        reader = call.new("coloring_reader_open", _file_of(call, colorings), acting, notation)
        canonizer = call.new("orbit_canonizer_new", acting)
        if colors is not None or color_group is not None:
            allowed = 2 if colors is None else colors
            call("orbit_canonizer_set_colors", canonizer, allowed, color_group)

        def each() -> Iterator[Orbit]:
            colored = create_string_buffer(style.degree)
            replace = call.bind("orbit_canonicalize", colored, style.size, canonizer, colored)
            for colored.raw in records(call, "coloring_reader_next", style.degree, reader):
                try:
                    replace()
                except Error as failure:
                    place = call.tidy(decode(lib.coloring_reader_place(reader)))
                    raise Error(f"{place}: {failure}", failure.status) from None
                yield style(colored.raw)

        return Stream(call, [each()])


def _file_of(call: Call, colorings: Any) -> File:
    if isinstance(colorings, str) and re.search(r"\n|^[\d, ]+$", colorings):
        colorings = colorings if os.path.exists(colorings) else [colorings]
    if isinstance(colorings, (str, os.PathLike)):
        return colorings
    first, colorings = peek(colorings, "colorings")
    lines = (
        each.rstrip("\n") if isinstance(each, str) else json.dumps(each, default=plain)
        for each in ([colorings] if is_whole(first) else colorings)
    )
    return call.file_of("colorings", lines)
