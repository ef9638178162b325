"""Reading puzzles in batches, which the library answers as a whole."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from ctypes import byref, c_size_t, c_uint32, c_uint64, create_string_buffer, string_at
from itertools import chain, groupby, islice
from typing import Any, Callable, NamedTuple, TypeVar

from .._arguments import Sides, box_sides
from .._call import Call
from .._errors import Error
from .._grid_text import Grids, Style, is_file, text_of, text_or_items
from .._library import Handle, decode, lib
from .._options import JobOptions, Options
from .._streams import Stream

T = TypeVar("T")

# Items are taken from an iterator in growing chunks, up to what fills a GPU.
FIRST_CHUNK, LAST_CHUNK = 2**6, 2**18

# Such items can share a reader, since none can run into the next.
PLAIN_LINE = re.compile(r"[.0-9]{81}([ \t;,][^\0-\x08\n-\x1f]{0,1000})?\r?\n?")


class ReadOptions(Options, total=False):
    """What cannot always be detected in a puzzle."""

    box: Sides | None
    alphabet: str | None
    input_format: str | None


class ReadJobOptions(ReadOptions, JobOptions, total=False):  # type: ignore[misc]
    """ReadOptions and JobOptions."""


class Puzzle(NamedTuple):
    number: int  # From 1.
    raw: bytes  # As the library takes it.

    @property
    def candidates(self) -> Sequence[int]:
        return memoryview(self.raw).cast("I")


class Batch(NamedTuple):
    """Puzzles of one style. Its reader still stands at it."""

    call: Call
    reader: Handle
    solver: Handle
    style: Style
    first_number: int
    size: int
    raw: bytes

    def puzzles(self) -> Iterator[Puzzle]:
        length = len(self.raw) // self.size
        for i in self.call.steps(self.size):
            yield Puzzle(self.first_number + i, self.raw[i * length : (i + 1) * length])

    def grids(self, digits: bytes) -> Iterator[bytes]:
        cells = self.style.cells
        return (digits[start : start + cells] for start in range(0, len(digits), cells))

    def solve(self, limit: int, keeps_solutions: bool = False) -> tuple[list[int], bytes]:
        """The number of each puzzle's solutions, and the digits of one."""
        counts = (c_uint64 * self.size)()
        digits = create_string_buffer(self.size * self.style.cells) if keeps_solutions else None
        self.call("sudoku_solve", counts, digits, self.solver, self.raw, self.size, limit)
        return counts[:], digits.raw if digits else b""


class Reading:
    """One pass over an input."""

    def __init__(
        self,
        call: Call,
        needs_nines: bool = False,
        takes_pencilmarks: bool = True,
        keeps_remarks: bool = False,
        solves: bool = True,
    ) -> None:
        self._call, self._keeps_remarks = call, keeps_remarks
        self._needs_nines, self._takes_pencilmarks = needs_nines, takes_pencilmarks
        self._fills_devices = solves and not needs_nines
        self._solvers: dict[tuple[int, int], Handle] = {}
        self._puzzles_read = 0

    def runs(self, puzzles: Grids) -> Iterator[Iterator[Batch]]:
        """The runs of a Stream."""
        if is_file(puzzles):
            return iter([self._batches(self._open("sudoku_reader_open", puzzles), 0, 1)])
        items = text_or_items(puzzles, "puzzles", self._call.options.get("box"))
        if isinstance(items, str):
            return iter([self._batches(self._open("sudoku_reader_open_text", items), 0, 1)])
        share = 1 / len(puzzles) if isinstance(puzzles, Sized) and len(puzzles) else 0
        return (self._batches_of_items(chunk, share) for chunk in _chunks(items))

    def _open(self, opener: str, source: object, known_format: str | None = None) -> Handle:
        call, options = self._call, self._call.options
        reader = call.new(opener, source)
        input_format = options.get("input_format") or known_format
        if input_format is not None:
            call("sudoku_reader_set_format", reader, input_format)
        if options.get("box") is not None:
            call("sudoku_reader_set_box", reader, *box_sides(options["box"]))
        if options.get("alphabet") is not None:
            call("sudoku_reader_set_alphabet", reader, options["alphabet"])
        if self._keeps_remarks:
            call("sudoku_reader_keep_remarks", reader)
        if not self._takes_pencilmarks:
            lib.sudoku_reader_ignore_deletions(reader)
        return reader

    def _batches_of_items(self, texts: list[str], share: float) -> Iterator[Batch]:
        """Each item must hold one puzzle, so that the answers line up with the items."""
        for are_plain, group in groupby(texts, lambda text: bool(PLAIN_LINE.fullmatch(text))):
            for joined in [list(group)] if are_plain else ([text] for text in group):
                before = self._puzzles_read
                text = "\n".join(each.rstrip("\r\n") for each in joined) if are_plain else joined[0]
                reader = self._open("sudoku_reader_open_text", text, "lines" if are_plain else None)
                after = before + len(joined)
                yield from self._batches(reader, before * share, after * share, after)

    def _batches(
        self, reader: Handle, start: float, end: float, last_item: int = 0
    ) -> Iterator[Batch]:
        """The reader has the progress from `start` to `end`, and must end at any `last_item`."""
        call, done, first_item = self._call, start, self._puzzles_read + 1
        while True:
            try:
                batch = self._next_batch(reader)
            except Error as failure:
                place = f"item {first_item}: " if last_item else ""
                raise Error(f"{place}{failure}", failure.status) from None
            if last_item and (
                self._puzzles_read > last_item if batch else self._puzzles_read < last_item
            ):
                holds = "several" if batch else "no puzzle"
                raise Error(f"item {first_item} holds {holds}, and each must hold one puzzle")
            if not batch:
                return call.free(reader)
            call.span = (done, start + max(0, lib.sudoku_reader_progress(reader)) * (end - start))
            done = call.span[1]
            yield batch

    def _next_batch(self, reader: Handle) -> Batch | None:
        call, puzzles, size = self._call, Handle(), c_size_t()
        call("sudoku_reader_next", byref(puzzles), byref(size), reader)
        if not size:
            return None
        rows, columns = c_uint32(), c_uint32()
        lib.sudoku_reader_box(reader, byref(rows), byref(columns))
        style = Style(rows.value, columns.value, decode(lib.sudoku_reader_alphabet(reader)))
        first_number = self._puzzles_read + 1
        if style.box not in self._solvers:
            self._solvers[style.box] = call.new("sudoku_solver_new", *style.box)
        solver = self._solvers[style.box]
        if self._fills_devices:
            call("sudoku_reader_extend", byref(puzzles), byref(size), reader, solver)
        elif self._needs_nines and style.side != 9:
            raise Error(f"puzzle {first_number} is {style.side}x{style.side}, and must be 9x9")
        self._puzzles_read += size.value
        raw = string_at(puzzles, 4 * style.cells * size.value)
        return Batch(call, reader, solver, style, first_number, size.value, raw)

    def answers(self, puzzles: Grids, answer: Callable[[Batch], Iterable[T]]) -> Stream[T]:
        runs = (chain.from_iterable(map(answer, run)) for run in self.runs(puzzles))
        return Stream(self._call, runs)


def _chunks(items: Iterable[Any]) -> Iterator[list[str]]:
    rest, size = iter(items), FIRST_CHUNK
    while chunk := [text_of(item) for item in islice(rest, size)]:
        yield chunk
        size = min(8 * size, LAST_CHUNK)


def answers(
    puzzles: Grids,
    answer: Callable[[Batch], Iterable[T]],
    options: Mapping[str, Any],
    **needs: bool,
) -> Stream[T]:
    """`answer` runs on the worker's thread. The `needs` are those of a Reading."""
    with Call(options) as call:
        return Reading(call, **needs).answers(puzzles, answer)
