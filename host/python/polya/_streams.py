"""Iterators over what a worker finds."""

from __future__ import annotations

import ctypes
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from ._call import Call
from ._errors import Error
from ._library import Handle

T = TypeVar("T")

# Passing work between threads costs as much as dozens of items. Batches grow from one, so that
# little is found ahead of a reader that wants little.
MOST_ITEMS_AHEAD = 4096


class Stream(Iterator[T]):
    """An iterator over a list of any length, in bounded memory.

    It releases its threads and buffers at its end, on a failure, on close(), at the end of a `with`
    block, or when nothing refers to it any more.
    """

    __module__ = "polya"

    def __init__(self, call: Call, runs: Iterable[Iterator[T]]) -> None:
        # `runs` is read on the caller's thread, and each of its iterators on the worker's.
        self._call = call
        self._items = _fetch(call, runs)
        self._was_cut_short = False
        call.outlives_block = True

    def __next__(self) -> T:
        try:
            return next(self._items)
        except StopIteration:
            if self._was_cut_short:  # A second loop must not take a part for the whole.
                raise Error("this iterator was interrupted, or has failed", "canceled") from None
            raise
        except BaseException:
            self._was_cut_short = True
            raise

    def close(self) -> None:
        """Ends the list, and releases what it holds."""
        self._call.close()
        with suppress(ValueError):  # Another thread is in it, and gets an Error.
            self._items.close()

    def __enter__(self) -> Stream[T]:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self._call.close(waits=False)  # Python would swallow a Ctrl-C that came during the wait.

    def __repr__(self) -> str:
        return "<polya.Stream: loop over it, or use next() or list()>"


def _fetch(call: Call, runs: Iterable[Iterator[T]]) -> Generator[T, None, None]:
    """Gives each item within a moment of its finding, even if the next one takes hours."""
    found: deque[T] = deque()
    size = 1

    def fill(run: Iterator[T], most: int) -> bool:
        count = 0
        for count, item in enumerate(islice(run, most), 1):
            found.append(item)
        return count == most

    try:
        for run in runs:
            has_more = True
            while has_more:
                task = call.start(lambda: fill(run, size))
                is_done = False
                while not is_done:
                    is_done = call.wait(task)
                    while found:
                        yield found.popleft()
                has_more = task.result()
                size = min(4 * size, MOST_ITEMS_AHEAD)
    finally:
        call.close()
    call.report_end()


def all_or_first(call: Call, solutions: Iterator[T], wants_all: bool) -> Stream[T] | T | None:
    if wants_all:
        return Stream(call, [solutions])
    first: T | None = call.run(lambda: next(solutions, None))
    return first


def records(
    call: Call, name: str, size: int, *arguments: Any, count: Any = None
) -> Iterator[bytes]:
    """What a `_next` function of the library gives, where each item has so many bytes.

    If it also fills in a `count`, an item has that many times as many.
    """
    record = Handle()
    outputs = [record] if count is None else [record, count]
    advance = call.bind(name, *map(ctypes.byref, outputs), *arguments)
    while True:
        advance()
        if not record:
            return
        yield ctypes.string_at(record, size if count is None else size * count.value)
