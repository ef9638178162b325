"""The library's tables as lists of dicts."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from ctypes import byref, c_char_p
from typing import Any

from ._call import Call
from ._integers import from_decimal, to_decimal
from ._library import Handle, decode, lib

Row = dict[str, Any]

TEXT_COLUMN = 0
MOST_SHOWN_ROWS = 200


class Table(list[Row]):
    """A list of rows, each a dict by the names of the columns. A notebook shows it as a table.

    `columns` has those names. `details` tells how it was made: its method, device and seconds, and
    any double check.
    """

    __module__ = "polya"

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.columns = [*self[0]] if self else []
        self.details: dict[str, Any] = {}

    def _repr_html_(self) -> str | None:
        def line(tag: str, values: Iterable[Any]) -> str:
            return "<tr>" + "".join(f"<{tag}>{_html(v)}</{tag}>" for v in values) + "</tr>"

        if not self:
            return None
        lines = [line("th", self[0])] + [line("td", r.values()) for r in self[:MOST_SHOWN_ROWS]]
        if len(self) > MOST_SHOWN_ROWS:
            lines.append(line("td", [f"… {len(self)} rows in all"]))
        return f"<table>{''.join(lines)}</table>"


def _html(value: Any) -> str:
    if isinstance(value, Table):
        return value._repr_html_() or ""
    if isinstance(value, int):
        return to_decimal(value)
    return "" if value is None else html.escape(str(value))


def number_or_text(text: str) -> Any:
    if re.fullmatch(r"-?\d+", text):
        return from_decimal(text)
    if re.fullmatch(r"-?\d+(\.\d*)?(e[-+]?\d+)?", text):
        return float(text)
    return text or None


def _cell(table: Handle, row: int, column: int, is_text: bool) -> Any:
    text = decode(lib.table_text(table, row, column))
    return text if is_text else number_or_text(text)


def answer_of(table: Handle) -> Any:
    """The one value that was asked for; or None, if that was a table."""
    answer = lib.table_answer(table)
    return answer and number_or_text(decode(answer))


def read_table(table: Handle) -> Table:
    columns = [
        (decode(lib.table_column_name(table, i)), i, lib.table_column_type(table, i) == TEXT_COLUMN)
        for i in range(lib.table_columns(table))
    ]
    rows = Table(
        {name: _cell(table, row, column, is_text) for name, column, is_text in columns}
        for row in range(lib.table_rows(table))
    )
    rows.columns = [name for name, _, _ in columns]
    for fact in ("method", "device", "check"):
        if text := getattr(lib, f"table_{fact}")(table):
            rows.details[fact] = decode(text)
    rows.details["seconds"] = lib.table_seconds(table)
    index, label = 0, c_char_p()
    while (text := lib.table_detail(table, byref(label), index)) is not None:
        rows.details[decode(label.value or b"")] = decode(text)
        index += 1
    return rows


def tabulate(call: Call, name: str, *arguments: Any) -> Table:
    """Calls a function that makes a table."""
    table = call.new(name, *arguments)
    rows = read_table(table)
    call.free(table)
    return rows
