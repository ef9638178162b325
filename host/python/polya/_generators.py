"""Generators that are given as Python values, and the groups of Sage and SymPy."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ._arguments import is_whole, items_of, whole
from ._errors import Error

MOST_POINTS = 4096

FORMS = "a list of images such as [2, 3, 1], or a list of cycles such as [(1, 2, 3)]"


def generators_of(group: Any) -> list[Any]:
    if hasattr(group, "gens"):  # Sage
        return list(group.gens()) or [group.one()]
    return list(items_of(getattr(group, "generators", group), "group"))


def _points(values: Iterable[Any]) -> list[int]:
    return [whole(point, "a point", most=MOST_POINTS) for point in values]


def _read(generator: Any) -> tuple[list[int], list[list[int]]]:
    """Its images, or else its cycles."""
    if hasattr(generator, "array_form"):  # SymPy
        return _points(generator.array_form), []
    if hasattr(generator, "parent") and hasattr(generator.parent(), "domain"):  # Sage
        place = {label: i for i, label in enumerate(generator.parent().domain())}
        return [place[generator(label)] for label in place], []
    parts = [] if isinstance(generator, str) else list(items_of(generator, "a generator"))
    is_flat = any(is_whole(part) for part in parts)
    # A tuple of numbers could be meant either way.
    if isinstance(generator, str) or (is_flat and isinstance(generator, tuple)):
        raise Error(f"generators are all texts, or each is {FORMS}; {generator!r} is not")
    if is_flat:
        return _points(parts), []
    return [], [_points(items_of(cycle, "a cycle")) for cycle in parts]


def images_of(generators: list[Any], degree: int) -> list[list[int]]:
    """Points count from 0 if any is 0, and overlapping cycles compose from left to right.

    The result counts from 0. A `degree` of 0 stands for the largest point.
    """
    read = [_read(generator) for generator in generators]
    named = [point for images, cycles in read for part in (images, *cycles) for point in part]
    first = 0 if 0 in named else 1
    needed = max(named, default=0) + 1 - first
    if 0 < degree < needed or not (degree or needed):
        raise Error(f"degree must be {max(needed, 1)} or more")

    permutations = []
    for number, (given, cycles) in enumerate(read, 1):
        images = [point - first for point in given]
        if sorted(images) != list(range(len(images))):
            raise Error(f"generator {number} must have each of its points once, from {first}")
        images += range(len(images), degree or needed)
        sources = list(range(len(images)))
        for cycle in cycles:
            if len(set(cycle)) < len(cycle):
                raise Error(f"generator {number} repeats a point within a cycle")
            moved = [sources[point - first] for point in cycle]
            for source, point in zip(moved, cycle[1:] + cycle[:1]):
                images[source], sources[point - first] = point - first, source
        permutations.append(images)
    return permutations
