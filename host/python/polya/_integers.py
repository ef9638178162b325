"""Integers of any size, which int() and str() refuse to convert from and to decimal."""

from __future__ import annotations

import ctypes
from ctypes import c_char_p, c_int, c_size_t
from decimal import Decimal

from ._library import Handle, lib

SAFE_DIGITS = 640  # The least limit that Python can be given.

_init = lib.declare("__gmpz_init", None, Handle)
_clear = lib.declare("__gmpz_clear", None, Handle)
_set_text = lib.declare("__gmpz_set_str", c_int, Handle, c_char_p, c_int)
_get_text = lib.declare("__gmpz_get_str", Handle, Handle, c_int, Handle)
_count_digits = lib.declare("__gmpz_sizeinbase", c_size_t, Handle, c_int)


class Mpz:
    """GMP's mpz_t, as an argument that receives a number."""

    def __init__(self) -> None:
        self._as_parameter_ = (Handle * 2)()  # Two ints and a pointer.
        self._clear = _clear  # The module's names may be gone when the last one is freed.
        _init(self)

    def __del__(self) -> None:
        self._clear(self._as_parameter_)

    def __int__(self) -> int:
        text = ctypes.create_string_buffer(_count_digits(self, 16) + len("-\0"))
        _get_text(text, 16, self)
        return int(text.value, 16)


def from_decimal(text: str) -> int:
    if len(text) <= SAFE_DIGITS:
        return int(text)
    number = Mpz()
    _set_text(number, text.encode(), 10)
    return int(number)


def to_decimal(number: int) -> str:
    return str(Decimal(number))
