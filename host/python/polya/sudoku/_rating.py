"""Ratings, replacements and impossible patterns, of 9x9 puzzles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from ctypes import byref, c_int32, c_uint32, c_uint64, create_string_buffer, string_at
from itertools import product
from typing import Any

from .._arguments import choice, given, is_whole, items_of, whole
from .._call import Call
from .._commands import command
from .._errors import Error
from .._grid_text import Grids
from .._integers import Mpz
from .._library import decode, lib
from .._options import Unpack
from .._streams import Stream
from .._tables import Row, Table, number_or_text, read_table, tabulate
from ._batches import Batch, Puzzle, Reading, ReadOptions, answers
from ._solving import NOT_UNIQUE

RATINGS = ("W", "B", "BxB", "depth")  # In the order of polya_rating.
RATING_TEXT_SIZE = 16
NUMBERS_OF_REPLACEMENT = ("solutions", "depth", "W", "depth_before", "W_before")

Candidates = c_uint32 * 81


@command
def rate(
    puzzles: Grids,
    *,
    rating: str | Sequence[str] | None = None,
    explain: bool = False,
    max_length: int = 14,
    **options: Unpack[ReadOptions],
) -> Any:
    """Gives a table of each puzzle's ratings: "W", "B", "BxB" and "depth".

    A rating is an int; or "-" where it does not apply, ">14" past `max_length`, "none" or
    "multiple".

    rating: only these. One name, as a string, gives an iterator over its values.
    explain: gives a table of one rating, W by default, whose column "steps" holds tables.
    """
    if rating is None:
        rating = RATINGS[:1] if explain else RATINGS
    names = rating.split(",") if isinstance(rating, str) else items_of(rating, "rating")
    asked = [choice(name, "rating", RATINGS) for name in names]
    if not asked or explain and len(asked) > 1:
        raise Error(f"rating names {len(asked)}, and must name one{' or more' * (not explain)}")

    def shown(value: int) -> int | str:
        room = create_string_buffer(RATING_TEXT_SIZE if value < 0 else 0)
        return decode(lib.rating_text(room, value, max_length)) if value < 0 else value

    def rated(batch: Batch) -> Iterator[Row]:
        columns = {}
        for i in batch.call.steps(len(asked)):
            values = columns[RATINGS[asked[i]]] = (c_int32 * batch.size)()
            batch.call(
                "sudoku_rate", values, batch.solver, batch.raw, batch.size, asked[i], max_length
            )
        for i in range(batch.size):
            row = {name: shown(values[i]) for name, values in columns.items()}
            yield {"puzzle": batch.first_number + i, **row}

    def explained(batch: Batch) -> Iterator[Row]:
        call, value = batch.call, c_int32()
        for puzzle in batch.puzzles():
            table = call.slot("table")
            arguments = (batch.solver, puzzle.raw, asked[0], max_length)
            call("sudoku_explain_nested", byref(value), byref(table), *arguments)
            steps = read_table(table)
            call.free(table)
            yield {"puzzle": puzzle.number, RATINGS[asked[0]]: shown(value.value), "steps": steps}

    def values_alone(batch: Batch) -> Iterator[int | str]:
        return (row[RATINGS[asked[0]]] for row in rated(batch))

    if isinstance(rating, str) and len(asked) == 1 and not explain:
        return answers(puzzles, values_alone, options, needs_nines=True)
    return Table(answers(puzzles, explained if explain else rated, options, needs_nines=True))


def _digit_set(digits: Any) -> int:
    """Digit d is bit d - 1."""
    each = [digits] if is_whole(digits) or isinstance(digits, str) else items_of(digits, "digits")
    written = "".join(map(str, each))
    if not re.fullmatch(r"[1-9]+", written) or len(set(written)) < len(written):
        raise Error(f'digits must be distinct and from 1 to 9, as "124", not {digits!r}')
    return sum(1 << int(digit) - 1 for digit in written)


def _after_singles(puzzle: Puzzle) -> Any:
    """None at a contradiction."""
    candidates = Candidates.from_buffer_copy(puzzle.raw)
    return candidates if lib.sudoku_apply_singles(candidates) else None


def _emits(emit: str | None) -> bool:
    return emit is not None and choice(emit, "emit", ["sukaku"]) == 0


def _rows_of(puzzle: Puzzle, found: Iterable[Row]) -> Iterator[Row]:
    return ({"puzzle": puzzle.number, **row} for row in found)


@command
def replace(
    puzzles: Grids,
    *,
    digits: int | str | Iterable[int] | None = None,
    unit: str | None = None,
    space: str | None = None,
    max_length: int | None = None,
    limit: int | None = None,
    emit: str | None = None,
    **options: Unpack[ReadOptions],
) -> Any:
    """Tries eleven's replacement method in every unit, and gives a table with the simplest first.

    digits, unit: only this set of two to four digits, as "124"; only this unit, as "c4".
    space: "rc" renames digits, and "rn", "cn" and "bn" rename lines.
    max_length, limit: the longest whips, 8 by default; the most solutions, 1000 by default.
    emit: "sukaku" gives an iterator over each puzzle's simplest replacement, as a line.
    """
    emits = _emits(emit)
    values = None if digits is None else _digit_set(digits)
    limit = None if limit is None else whole(limit, "limit", least=1)
    with Call(options) as call:
        replacer = call.new("replacer_new")
        settings = given(space=space, values=values, unit=unit, max_length=max_length, limit=limit)
        for name, value in settings.items():
            call(f"replacer_set_{name}", replacer, value)

        def answer(batch: Batch) -> Iterator[Any]:
            solutions = c_uint64()
            for puzzle in batch.puzzles():
                found = tabulate(call, "replacer_run", byref(solutions), replacer, puzzle.raw)
                if solutions.value != 1:
                    word = NOT_UNIQUE[solutions.value]
                    yield word if emits else {"puzzle": puzzle.number} | dict.fromkeys(
                        found.columns, word
                    )
                elif emits:
                    best = lib.replacer_sukaku(replacer, 0)
                    yield batch.style.sukaku(
                        Candidates.from_address(best) if best else _after_singles(puzzle)
                    )
                else:
                    for row in _rows_of(puzzle, found):
                        yield row | {
                            name: number_or_text(str(row[name])) for name in NUMBERS_OF_REPLACEMENT
                        }

        stream = Reading(call, needs_nines=True).answers(puzzles, answer)
    return stream if emits else Table(stream)


@command
def tridagon(puzzles: Grids, *, emit: str | None = None, **options: Unpack[ReadOptions]) -> Any:
    """Applies singles, and gives a table of the tridagons and their guardians.

    emit: "sukaku" gives an iterator over each puzzle without the candidates that they delete.
    """
    emits = _emits(emit)

    def answer(batch: Batch) -> Iterator[Any]:
        for puzzle in batch.puzzles():
            grid = _after_singles(puzzle)
            if grid is None:
                impossible = dict.fromkeys(("digits", "cells", "guardians"), "none")
                yield from ["none"] if emits else _rows_of(puzzle, [impossible])
                continue
            found = tabulate(batch.call, "sudoku_find_tridagons", grid, grid)
            yield from [batch.style.sukaku(grid)] if emits else _rows_of(puzzle, found)

    stream = answers(puzzles, answer, options, needs_nines=True)
    return stream if emits else Table(stream)


@command
def colorings(
    puzzles: Grids,
    *,
    digits: int | str | Iterable[int],
    cells: str | None = None,
    **options: Unpack[ReadOptions],
) -> Stream[int]:
    """Gives the ways to fill each puzzle's marked cells from the digits; 0 means impossible.

    cells: such as "r1c3,r2c25", in place of those marked in the pencilmarks, as in *123.
    """
    digit_count = bin(_digit_set(digits)).count("1")
    named = None if cells is None else _named_cells(cells)

    def answer(batch: Batch) -> Iterator[int]:
        ways = Mpz()
        marks = string_at(lib.sudoku_reader_marks(batch.reader), 81 * batch.size)
        for puzzle, marked in zip(batch.puzzles(), batch.grids(marks)):
            if not any(named or marked):
                raise Error(f"puzzle {puzzle.number} has no marked cell, such as *123; give cells")
            batch.call("sudoku_count_colorings", ways, named or marked, digit_count)
            yield int(ways)

    return answers(puzzles, answer, options, needs_nines=True)


def _named_cells(cells: str) -> bytes:
    """As on the forum, r4c13 is two cells."""
    if not re.fullmatch(r"(r[1-9]+c[1-9]+[, ]*)+", str(cells).lower()):
        raise Error(f'cells must be like "r1c3,r2c2", not {cells!r}')
    named = bytearray(81)
    for rows, columns in re.findall(r"r(\d+)c(\d+)", cells.lower()):
        for row, column in product(rows, columns):
            named[9 * (int(row) - 1) + int(column) - 1] = 1
    return bytes(named)
