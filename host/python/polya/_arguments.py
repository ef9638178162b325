"""Checking arguments, which may be written as on the command line or as Python values.

Whole numbers may be of any type with __index__, as those of Sage and NumPy are.
"""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, Union

from ._errors import Error

File = Union[str, os.PathLike[str]]
Sides = Union[str, Sequence[int]]
Span = Union[int, range, str]

ANY_NUMBER = 2**31 - 1


def is_whole(value: object) -> bool:
    """A NumPy array has __index__ too, but also a length."""
    return hasattr(value, "__index__") and not hasattr(value, "__len__")


def whole(value: Any, name: str, least: int = 0, most: int = 2**64 - 1) -> int:
    if not is_whole(value) or isinstance(value, bool):
        raise Error(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"{name} must be " + (f"{least} or more" if number < least else "smaller"))
    return number


def items_of(values: Any, name: str) -> Iterator[Any]:
    """Sage's vectors and matrices can be iterated, though they are no Iterable."""
    try:
        return iter(values)
    except TypeError:
        raise Error(f"{name} must be a text or a list, not {values!r}") from None


def peek(values: Any, name: str) -> tuple[Any, Iterable[Any]]:
    """The first item or None, and all the items."""
    rest = items_of(values, name)
    first = list(islice(rest, 1))
    return (first[0] if first else None), chain(first, rest)


def numbers(value: Any, name: str, lengths: Sequence[int], example: str) -> list[int]:
    """Reads (2, 3), "2x3" or "2,3"."""
    parts: list[Any] = []
    if isinstance(value, str):
        if re.fullmatch(r"\s*\d{1,10}(\s*[xX×,]\s*\d{1,10})*\s*", value):
            parts = [int(digits) for digits in re.findall(r"\d+", value)]
    elif hasattr(value, "__len__"):
        parts = list(items_of(value, name))
    if len(parts) not in lengths:
        raise Error(f"{name} must be like {example}, not {value!r}")
    return [whole(part, name, most=ANY_NUMBER) for part in parts]


def box_sides(box: Sides | None) -> tuple[int, int]:
    rows, columns = (3, 3) if box is None else numbers(box, "box", [2], '(2, 3) or "2x3"')
    return rows, columns


def span(value: Span, name: str) -> list[int]:
    """The least and the most of 3, range(2, 5), "2..4" or "any"."""
    if isinstance(value, range) and value.step == 1 and value:
        ends = [value[0], value[-1]]
    elif not isinstance(value, (str, range)):
        ends = [value, value]
    elif value == "any":
        ends = [0, ANY_NUMBER]
    elif match := re.fullmatch(r"\s*(\d{1,10})\s*(?:\.\.\s*(\d{1,10})\s*)?", str(value)):
        ends = [int(match[1]), int(match[2] or match[1])]
    else:
        raise Error(f'{name} must be like 3, range(2, 5), "2..4" or "any", not {value!r}')
    least = whole(ends[0], name, most=2**32 - 1)
    return [least, whole(ends[1], f"the end of {name}", least, 2**32 - 1)]


def choice(value: object, name: str, choices: Sequence[str]) -> int:
    """Its place among the choices. Case does not matter, and _ stands for -."""
    for place, known in enumerate(choices):
        if str(value).lower().replace("_", "-") == known.lower():
            return place
    raise Error(f"{name} must be one of {', '.join(choices)}, not {value!r}")


def stated_format(value: str | None, formats: Sequence[str], name: str = "input_format") -> int:
    """As the library numbers formats: 0 is detection."""
    return 0 if value is None else 1 + choice(value, name, formats)


def given(**arguments: Any) -> dict[str, Any]:
    """Those that are neither None nor False."""
    return {
        name: value for name, value in arguments.items() if value is not None and value is not False
    }


def exclude(**arguments: Any) -> None:
    """Refuses two or more that were given."""
    names = list(given(**arguments))
    if len(names) > 1:
        raise Error(f"{names[0]} and {names[1]} cannot be combined")
