"""What the library writes, as a file or as a value: pictures, text and binary formats."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from ctypes import c_char_p, c_int
from typing import Any, Callable

from ._arguments import File, choice, given
from ._call import Call
from ._errors import Error
from ._library import Handle, decode, lib

# None if it went to a file. Else a Picture for SVG, bytes for a binary format, and str for text.
Document = Any

# Takes the C stream, and its name for messages.
Writer = Callable[[int, File], None]

ENDINGS = {"soma": "layers"} | {name: name for name in ("svg", "stl", "pcube", "json", "xmpuzzle")}
OTHER_PICTURES = ("png", "jpg", "jpeg", "gif", "pdf", "eps", "webp", "bmp", "tif", "tiff")

_open_stream = lib.declare("fdopen", Handle, c_int, c_char_p)
_flush_stream = lib.declare("fflush", c_int, Handle)
_close_stream = lib.declare("fclose", c_int, Handle)


class Picture:
    """An SVG picture. A notebook shows it, and `svg` has its text."""

    __module__ = "polya"

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<polya.Picture: a notebook shows it, and .svg has its text>"


def is_gzipped(output: File | None) -> bool:
    return output is not None and os.fspath(output).lower().endswith(".gz")


def format_for(output: File | None, stated: str | None, formats: Sequence[str]) -> str:
    """The stated format, else that of the file's name, else the first."""
    if not (output is None or isinstance(output, (str, os.PathLike))):
        raise Error(
            f"output must name a file, not {output!r}; without it, format gives the content"
        )
    if stated is not None:
        return formats[choice(stated, "format", formats)]
    ending = os.path.splitext(os.fspath(output or "").lower().removesuffix(".gz"))[1][1:]
    if ending in OTHER_PICTURES or ENDINGS.get(ending, formats[0]) not in formats:
        raise Error(f"{output}: this function writes {', '.join(formats)}, and no .{ending}")
    return ENDINGS.get(ending, formats[0])


def print_sizes(format: str | None, cell_size: float | None, gap: float | None) -> list[float]:
    """The last arguments of a writer of STL; and none for any other."""
    if format == "stl":
        return [10 if cell_size is None else cell_size, 0.2 if gap is None else gap]
    for name in given(cell_size=cell_size, gap=gap):
        raise Error(f"{name} is only for STL")
    return []


def write_file(call: Call, output: File, writer: Writer, compresses: bool = True) -> None:
    """The file appears complete or not at all. If it `compresses`, .gz in its name gzips it."""
    file = call.new("output_open_by_name" if compresses else "output_open", output)
    writer(lib.output_stream(file), output)
    call("output_commit", file)


def write_bytes(call: Call, writer: Writer) -> bytes:
    with tempfile.TemporaryFile() as file:
        stream = Handle(_open_stream(os.dup(file.fileno()), b"wb"))
        if not stream:
            raise Error("a temporary file cannot be opened", "io")
        call.own(stream, lambda: _close_stream(stream))
        writer(stream.value or 0, "a temporary file")
        if _flush_stream(stream) != 0:
            raise Error("a temporary file cannot be written", "io")
        file.seek(0)
        return file.read()


def write_document(call: Call, output: File | None, format: str, writer: Writer) -> Document:
    if output is not None:
        write_file(call, output, writer)
        return None
    written = write_bytes(call, writer)
    if format == "svg":
        return Picture(decode(written))
    return written if format in ("stl", "pcube") else decode(written)
