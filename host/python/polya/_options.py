"""The keywords that many functions share."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Callable, NamedTuple, Optional, TypedDict

from ._arguments import File, Sides, whole

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    Unpack = Optional  # Annotations are not evaluated, so the name need only exist.

Progress = Callable[[float, Optional[float]], object]


class Options(TypedDict, total=False):
    """What every function takes. None of these changes a result."""

    device: int | str | None
    threads: int | None
    memory: int | str | None
    progress: Progress | None


class ListOptions(Options, total=False):
    """What every list that can be divided takes."""

    shard: Sides | None


class JobOptions(ListOptions, total=False):
    """What every exhaustive count takes."""

    method: str | None
    split: int | None
    plan: int | None
    checkpoint: File | None
    output: File | None
    dry_run: bool
    double_check: bool
    table: bool


class Resources(NamedTuple):
    """The settings of a context, from the keywords and, as for the program, the environment."""

    device: str | None
    requires_device: bool
    threads: int
    memory: int
    cache_folder: str


def _bytes_of(memory: Any) -> int:
    size = isinstance(memory, str) and re.fullmatch(
        r"(\d{1,20}(?:\.\d+)?) ?([KMGT]?)(?:I?B)?", memory.upper()
    )
    if size:
        memory = int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " "))
    return whole(memory, 'memory, unless it is like "8G",', least=1)


def _cache_folder() -> str:
    caches = os.environ.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(caches):
        caches = os.path.expanduser("~/.cache")
    return os.environ.get("POLYA_CACHE_DIR") or os.path.join(caches, "polya")


def resources_of(options: Mapping[str, Any]) -> Resources:
    device, threads, memory = (options.get(name) for name in ("device", "threads", "memory"))
    return Resources(
        device=(os.environ.get("POLYA_DEVICE") or None) if device is None else str(device),
        requires_device=device is not None,
        threads=0 if threads is None else whole(threads, "threads", 1, 2**32 - 1),
        memory=0 if memory is None else _bytes_of(memory),
        cache_folder=_cache_folder(),
    )
