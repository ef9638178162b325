"""Permutation groups, from the arguments that name them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from ctypes import byref
from typing import Any, Union

from ._arguments import File, given, stated_format, whole
from ._call import Call
from ._errors import Error
from ._jobs import plain
from ._library import Handle, take_text
from ._options import JobOptions, ListOptions, Options

# A family or generators as text, a file, or a list of generators.
Group = Union[File, Iterable[Any]]

FORMATS = ("cycles", "wrapped", "cycle-lists", "images", "sympy")
RANGE = re.compile(r"(?<=[:,x])(\d{1,10})\.\.(\d{1,10})")


class GroupOptions(Options, total=False):
    """What every function on a group takes, besides Options.

    degree: the number of points; by default the largest that the generators name.
    on: acts on "pairs", "ordered-pairs", "subsets:K" or "tuples:K" of the points.
    rotations: leaves out the reflections of a solid, a board or a polygon.
    input_format: the notation of the generators, in place of detection.
    """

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


def _text_of(call: Call, group: Group) -> str:
    """A generator in a list is a text, a list of images, or a list of cycles."""
    if not isinstance(group, Iterable):
        raise Error(f"group must be a text, a file or a list of generators, not {group!r}")
    if not isinstance(group, str):
        group = ",\n".join(
            each if isinstance(each, str) else _written_generator(each) for each in group
        )
    return f"rotations of {group}" if call.options.get("rotations") else group


def _written_generator(generator: Any) -> str:
    values = json.loads(json.dumps(generator, default=plain))
    if isinstance(values, list) and all(isinstance(cycle, list) for cycle in values):
        return "".join(f"({','.join(map(str, cycle))})" for cycle in values) or "()"
    if not isinstance(values, list) or isinstance(generator, tuple):
        raise Error(
            f"the generator {generator!r} must be a text, a list of images such as [2, 3, 1], "
            "or a list of cycles such as [(1, 2, 3)]"
        )
    return str(values)


def open_group(call: Call, group: Group) -> Handle:
    options = call.options
    degree = 0 if options.get("degree") is None else whole(options["degree"], "degree", least=1)
    notation = stated_format(options.get("input_format"), FORMATS)
    if not _is_file(group):
        points = call.new("group_parse_as", _text_of(call, group), degree, notation)
    elif options.get("rotations"):
        raise Error("rotations is for a solid, a board or a polygon, and not for a file")
    else:
        points = call.new("group_read_as", group, degree, notation)
    return points if options.get("on") is None else call.new("group_on", points, options["on"])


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
