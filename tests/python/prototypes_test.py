# What the package declares to ctypes is what the public headers declare.
# Time: 1 s

import re

from program import REPOSITORY

from polya import _arguments, _cells, _errors, _generators, _groups, orbits, pack, polycubes
from polya._library import lib
from polya.sudoku import _making, _rating

HEADERS = re.sub(
    r"/\*.*?\*/",
    "",
    "".join(path.read_text() for path in (REPOSITORY / "host/include/polya").glob("*.h")),
    flags=re.S,
)
SCALARS = {
    "void": "void",
    "polya_status": "status",
    "bool": "bool",
    "double": "double",
    "int32_t": "enum",
    "uint32_t": "u32",
    "uint64_t": "u64",
    "size_t": "size",
}


def allowed_types(declaration):
    words = re.findall(r"\w+|\*|\[", declaration)
    if words[:3] == ["const", "char", "*"] and words.count("*") == 1:
        return {"str", "path", "input", "output", "ptr"}
    if words[1:3] == ["*", "*"]:
        return {"ptr", f"new {words[0].removeprefix('polya_')}"}
    if {"*", "[", "mpz_t"} & set(words):
        return {"ptr"}
    return {SCALARS.get(words[0], "enum")}


def test_each_prototype_matches_its_header():
    declared = {
        name: [returns, *(each for each in parameters.split(",") if each != "void")]
        for returns, name, parameters in re.findall(
            r"^POLYA_API ([\w\s*]+?)\bpolya_(\w+)\((.*?)\);", HEADERS, re.S | re.M
        )
    }
    assert len(lib.prototypes) > 150
    for name, (returns, parameters) in lib.prototypes.items():
        types = [returns, *(f"new {p.name}" if p.type == "new" else p.type for p in parameters)]
        assert len(types) == len(declared[name]), name
        for ours, theirs in zip(types, declared[name]):
            assert ours in allowed_types(theirs), (name, theirs)
        assert callable(getattr(lib, name))


def members(enum):
    body = re.search(r"typedef enum \{([^}]*)\} " + enum + ";", HEADERS)[1]
    return [name.lower().replace("_", "-") for name in re.findall(r"POLYA_(\w+)", body)]


def test_names_are_in_the_order_of_their_enums():
    for enum, names in {
        "polya_polycube_kind": polycubes.KINDS,
        "polya_shapes_format": ("detect", *_cells.SHAPE_FORMATS, "burrtools"),
        "polya_generators_format": ("detect", *_groups.FORMATS),
        "polya_up_to": pack.SENSES,
        "polya_rating": _rating.RATINGS,
        "polya_status": [name.replace("memory", "mem") for name in _errors.STATUSES],
    }.items():
        assert len(members(enum)) == len(names), enum
        for member, name in zip(members(enum), names):
            assert member.endswith(name.lower()), member


def test_limits_are_those_of_the_headers():
    for macro, value in {
        "ANY_NUMBER": _arguments.ANY_NUMBER,
        "GRAPH6_SIZE": orbits.GRAPH6_SIZE,
        "MAX_DEGREE": _generators.MOST_POINTS,
        "MAX_DRAWN_SHAPES": polycubes.MOST_DRAWN_SHAPES,
        "MAX_SEARCH_PATTERNS": _making.MOST_SEARCHED_PATTERNS,
        "RATING_TEXT_SIZE": _rating.RATING_TEXT_SIZE,
    }.items():
        assert f"#define POLYA_{macro} {value}\n" in HEADERS
