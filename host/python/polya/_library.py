"""Loading libpolya, and converting the arguments of its functions.

ctypes would cut a number that is too large, and a text at its first NUL. Either could give a wrong
count, so both are refused here.
"""

from __future__ import annotations

import ctypes
import os
import re
from typing import Any, NamedTuple

from ._arguments import whole
from ._errors import Error
from ._prototypes import PROTOTYPES

Handle = ctypes.c_void_p

PATH_TYPES = ("path", "input", "output")
C_TYPES = {
    "void": None,
    "status": ctypes.c_int,
    "enum": ctypes.c_int,
    "bool": ctypes.c_bool,
    "u32": ctypes.c_uint32,
    "u64": ctypes.c_uint64,
    "size": ctypes.c_size_t,
    "double": ctypes.c_double,
    "str": ctypes.c_char_p,
    **dict.fromkeys(PATH_TYPES, ctypes.c_char_p),
    "ptr": ctypes.c_void_p,
    "new": ctypes.c_void_p,
}


class Parameter(NamedTuple):
    type: str
    name: str

    def convert(self, value: Any) -> Any:
        if self.type in ("u32", "u64"):
            return whole(value, self.name, most=2 ** int(self.type[1:]) - 1)
        if self.type == "bool":
            return bool(value)
        if self.type == "double":
            if not hasattr(value, "__float__"):
                raise Error(f"{self.name} must be a number, not {value!r}")
            return float(value)
        if self.type in PATH_TYPES or (self.type == "str" and value is not None):
            return self._encode(value)
        return value

    def _encode(self, value: Any) -> bytes:
        if self.type in PATH_TYPES and isinstance(value, (str, bytes, os.PathLike)):
            encoded = os.fsencode(value)
        elif isinstance(value, str):
            encoded = value.encode(errors="replace")
        else:
            raise Error(f"{self.name} must be a string, not {value!r}")
        if b"\0" in encoded:
            raise Error(f"{self.name} has a NUL character, which no text may have")
        return encoded


class Prototype(NamedTuple):
    returns: str
    parameters: tuple[Parameter, ...]


def _parse_prototypes() -> dict[str, Prototype]:
    found = {}
    for returns, name, inside in re.findall(r"(\w+) (\w+)\((.*)\)", PROTOTYPES):
        words = re.findall(r"(?:(\w+) )?(\w+)", inside)
        found[name] = Prototype(returns, tuple(Parameter(t or "ptr", n) for t, n in words))
    for kind in re.findall(r"\bnew (\w+)", PROTOTYPES):
        found[f"{kind}_free"] = Prototype("void", (Parameter("ptr", kind),))
    return found


def native_path(name: str) -> str:
    """The folder `_native` holds the library and the program, or links to them."""
    return os.path.realpath(os.path.join(os.path.dirname(__file__), "_native", name))


class Library:
    """Has each function as an attribute, which is declared to ctypes on first use."""

    def __init__(self) -> None:
        self.prototypes = _parse_prototypes()
        try:
            self.symbols = ctypes.CDLL(native_path("libpolya.so.0"))
        except OSError as cause:
            raise ImportError(
                f"polya's library did not load: {cause}. The package must be installed, "
                "by pip or CMake, or be imported from the folder python of a build"
            ) from None

    def __getattr__(self, name: str) -> Any:
        if name not in self.prototypes:
            raise AttributeError(name)
        returns, parameters = self.prototypes[name]
        function = self.declare(
            f"polya_{name}", C_TYPES[returns], *(C_TYPES[each.type] for each in parameters)
        )
        setattr(self, name, function)
        return function

    def declare(self, symbol: str, returns: Any, *parameters: Any) -> Any:
        """Any function of the library, or of GMP and libc as it has loaded them."""
        return ctypes.CFUNCTYPE(returns, *parameters)((symbol, self.symbols))


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def take_text(text: Handle) -> str:
    """Reads a string that the library has allocated, and frees it."""
    try:
        return decode(ctypes.string_at(text))
    finally:
        _free(text)


lib = Library()
_free = lib.declare("free", None, Handle)
