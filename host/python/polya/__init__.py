"""Exact, exhaustive counts on a GPU or CPU. Each command of the program is a function here.

>>> import polya
>>> polya.orbits.count("dihedral:12", colors=3)
22913

Counts are int, a table is a list of dicts, a list is an iterator, and a failure raises Error.
"""

from . import cover, grids, orbits, pack, patterns, polycubes, soma, sudoku
from ._catalog import bench, devices, verify
from ._documents import Picture
from ._errors import Error, Notice
from ._jobs import merge, run
from ._library import lib as _lib
from ._options import JobOptions, ListOptions, Options
from ._streams import Stream
from ._tables import Table

__all__ = ["cover", "grids", "orbits", "pack", "patterns", "polycubes", "soma", "sudoku"]
__all__ += ["bench", "devices", "merge", "run", "verify"]
__all__ += ["Error", "JobOptions", "ListOptions", "Notice", "Options", "Picture", "Stream", "Table"]

__version__: str = _lib.version().decode()
