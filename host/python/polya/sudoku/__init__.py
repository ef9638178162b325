"""Sudoku puzzles: solving, making, searching and rating them.

`puzzles` is a file, a text with any number of puzzles, a list or iterator with a text for each, or
grids of numbers with 0 for a blank. An iterator gives their answers in order.
"""

from ._batches import ReadOptions
from ._making import estimate, generate, minimize, neighbors, search
from ._page import Page, serve
from ._rating import colorings, rate, replace, tridagon
from ._solving import canon, check, count, read, solve

__all__ = ["canon", "check", "count", "read", "solve"]
__all__ += ["estimate", "generate", "minimize", "neighbors", "search"]
__all__ += ["colorings", "rate", "replace", "tridagon"]
__all__ += ["Page", "ReadOptions", "serve"]
