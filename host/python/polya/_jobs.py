"""Exhaustive counts: each is a JSON description, and all run in the same way."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Iterable, Mapping
from ctypes import c_char_p
from typing import Any

from ._arguments import File, exclude, given, is_whole, numbers, stated_format
from ._call import Call
from ._commands import command
from ._errors import Error
from ._library import Handle, Parameter, lib
from ._options import JobOptions, Options, Unpack
from ._tables import answer_of, read_table, tabulate

# An int where the command prints one, and a Table where it prints a table. A shard gives None.
Result = Any


def plain(value: Any) -> Any:
    """For json.dumps(): the numbers and arrays of Sage and NumPy."""
    if is_whole(value):
        return operator.index(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) or hasattr(value, "__len__"):
        return list(value)
    raise Error(f"{value!r} is neither a whole number nor a text")


def new_job(call: Call, description: Mapping[str, Any]) -> Handle:
    return call.new("job_from_json", json.dumps(description, default=plain))


def apply_shard(call: Call, job: Handle) -> Handle:
    shard = call.options.get("shard")
    if shard is not None:
        written = shard.replace("/", ",") if isinstance(shard, str) else shard
        call("job_set_shard", job, *numbers(written, "shard", [2], '(0, 8) or "0/8"'))
    return job


def run_job(call: Call, job: Handle) -> Result:
    """Applies the call's JobOptions."""
    options = call.options
    for name in ("split", "plan", "method", "checkpoint"):
        if options.get(name) is not None:
            call(f"job_set_{name}", job, options[name])
    lib.job_set_double_check(job, bool(options.get("double_check")))
    apply_shard(call, job)
    if options.get("dry_run"):
        return tabulate(call, "job_project", job)
    if (options.get("shard") is None) != (options.get("output") is None):
        raise Error("shard and output go together: the output is the file of the shard's part")
    if options.get("shard") is not None:
        exclude(shard=True, table=options.get("table"))
        call("job_run_shard", job, options["output"])
        return None
    return _result_of(call, call.new("job_run", job), bool(options.get("table")))


def _result_of(call: Call, table: Handle, wants_table: bool) -> Result:
    answer = None if wants_table else answer_of(table)
    result = read_table(table) if answer is None else answer
    call.free(table)
    return result


def job_options_given(options: Mapping[str, Any]) -> list[str]:
    """Those that only a job takes."""
    own = JobOptions.__annotations__.keys() - Options.__annotations__.keys()
    return [name for name in given(**options) if name in own]


def strings(values: Iterable[File], name: str) -> tuple[Any, int]:
    """An array of C strings, and its length."""
    encoded = [Parameter("path", name).convert(value) for value in values]
    return (c_char_p * len(encoded))(*encoded), len(encoded)


@command
def run(description: Mapping[str, Any], **options: Unpack[JobOptions]) -> Result:
    """Runs any count from its description, such as {"problem": "polycubes", "cells": 10}.

    The manual's page on the C API has the fields. The "job" of a checkpoint is such a description.
    """
    with Call(options) as call:
        return run_job(call, new_job(call, description))


@command
def merge(
    parts: File | Iterable[File],
    *,
    cells: int | None = None,
    kind: str | None = None,
    dimension: int | None = None,
    class_: str | None = None,
    input_format: str | None = None,
    table: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Adds up the parts of a sharded count, and gives what the whole count would have.

    parts: a file, or several. Each may hold several parts.
    cells, kind, dimension, class_: from the parts of a count of polycubes, a smaller size; or one
        kind, dimension or symmetry class that it includes, as an int.
    input_format: "json", "jsonl" or "log", in place of detection.
    """
    paths = strings([parts] if isinstance(parts, (str, os.PathLike)) else parts, "parts")
    parts_format = stated_format(input_format, ("json", "jsonl", "log"))
    kind = kind.lower().replace("-", "_") if isinstance(kind, str) else kind
    changes = given(cells=cells, kind=kind, dimension=dimension, **{"class": class_})
    with Call(options) as call:
        merged = call.new("merge_for", *paths, parts_format, json.dumps(changes, default=plain))
        return _result_of(call, merged, table)
