"""Permutation groups, from the arguments that name them."""

from __future__ import annotations

import json
import os
import re
from array import array
from collections.abc import Iterable
from ctypes import byref
from itertools import chain
from typing import Any, Union

from ._arguments import File, given, stated_format, whole
from ._call import Call
from ._errors import Error
from ._generators import MOST_POINTS, generators_of, images_of
from ._library import Handle, take_text
from ._options import JobOptions, ListOptions, Options

# A family or generators as text, a file, or a list of generators.
Group = Union[File, Iterable[Any]]

FORMATS = ("cycles", "wrapped", "cycle-lists", "images", "sympy")
RANGE = re.compile(r"(?<=[:,x])(\d{1,10})\.\.(\d{1,10})")


class GroupOptions(Options, total=False):
    """What every function on a group takes."""

    degree: int | None
    on: str | None
    rotations: bool
    input_format: str | None


class GroupListOptions(GroupOptions, ListOptions, total=False):  # type: ignore[misc]
    """GroupOptions and ListOptions."""


class GroupJobOptions(GroupOptions, JobOptions, total=False):  # type: ignore[misc]
    """GroupOptions and JobOptions."""


def _is_file(group: Group) -> bool:
    if isinstance(group, str):
        return os.path.exists(group) or not re.search(r"[(\[{:)\n]|^[\d, ]*$", group)
    return isinstance(group, os.PathLike)


def _text_of(call: Call, group: str) -> str:
    return f"rotations of {group}" if call.options.get("rotations") else group


def _open_points(call: Call, group: Group) -> Handle:
    """The group before any action."""
    options = call.options
    degree = 0 if options.get("degree") is None else whole(options["degree"], "degree", least=1)
    notation = stated_format(options.get("input_format"), FORMATS)
    if isinstance(group, str) and not _is_file(group):
        return call.new("group_parse_as", _text_of(call, group), degree, notation)
    if options.get("rotations"):
        raise Error("rotations is for a solid, a board or a polygon, and not for generators")
    if _is_file(group):
        return call.new("group_read_as", group, degree, notation)

    generators = generators_of(group)
    if all(isinstance(each, str) for each in generators):
        return call.new("group_parse_as", ",\n".join(generators) or "()", degree, notation)
    if notation:
        raise Error("input_format is for generators in a file or a text")
    rows = images_of(generators, whole(degree, "degree", most=MOST_POINTS))
    images = array("I", chain.from_iterable(rows)).tobytes()
    return call.new("group_new", len(rows[0]), images, len(rows))


def open_group(call: Call, group: Group) -> Handle:
    points, action = _open_points(call, group), call.options.get("on")
    return points if action is None else call.new("group_on", points, action)


def describe_group(call: Call, group: Handle) -> dict[str, Any]:
    """The field of a job's description."""
    text = Handle()
    call("job_to_json", byref(text), call.new("orbit_job_new", group, 2))
    return {"group": json.loads(take_text(text))["group"]}


def describe_range(call: Call, group: Group) -> dict[str, Any] | None:
    """The fields for a range of groups, such as "graphs:1..40"; None for one group."""
    if not isinstance(group, str) or _is_file(group):
        return None
    action = call.options.get("on")
    text = _text_of(call, group) + (f" on {action}" if action else "")
    ranges = {(int(first), int(last)) for first, last in RANGE.findall(text)}
    if not ranges:
        return None
    if len(ranges) > 1:
        raise Error("the ranges of a group run in step, so they must be equal")
    for name in given(**{key: call.options.get(key) for key in ("degree", "input_format")}):
        raise Error(f"a range of groups takes no {name}")
    first, last = ranges.pop()
    return {"family": RANGE.sub("N", text), "first": first, "last": last}
