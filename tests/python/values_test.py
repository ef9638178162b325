# What goes in and what comes out: large integers, users' types, bad input, and notebooks.
# Time: 4 s

import io
import math
import pickle
import random
import sys
import warnings
from pathlib import Path
from xml.etree import ElementTree

import pytest
from program import HARD, PUZZLE, lines

import polya
from polya import cover, grids, orbits, pack, patterns, polycubes, soma, sudoku


class OtherInteger:
    """As those of Sage and NumPy: no int, but usable as one."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_counts_are_ints_of_any_size():
    limit = getattr(sys, "get_int_max_str_digits", int)()
    necklaces = sum(100 ** math.gcd(turn, 4096) for turn in range(4096)) // 4096
    assert 10**8188 <= necklaces < 10**8189
    assert orbits.count("cyclic:4096", colors=100) == necklaces
    table = orbits.count("cyclic:4096", colors=range(99, 101))
    assert table[1] == {"colors": 100, "orbits": necklaces}
    assert len(table._repr_html_()) > 2 * 8000
    assert orbits.order("symmetric:2000") == math.factorial(2000)
    assert getattr(sys, "get_int_max_str_digits", int)() == limit


def test_other_types_of_integer_are_taken():
    two, three = OtherInteger(2), OtherInteger(3)
    assert polycubes.count(three, kind="fixed", threads=two) == 15
    assert orbits.count([[two, three, 1]], colors=three) == 11
    assert pack.count((two, three), pieces="domino", copies=three, up_to="none") == 3
    assert len(list(polycubes.sample(three, count=two, seed=two))) == 2


def test_a_puzzle_may_come_in_any_form():
    [solution] = lines(f"sudoku solve {PUZZLE}")
    numbers = [int(cell.replace(".", "0")) for cell in PUZZLE]
    nested = [numbers[start : start + 9] for start in range(0, 81, 9)]
    framed = "\n".join(lines(f"sudoku minimize {PUZZLE} --draw"))
    Path("a puzzle").write_text(PUZZLE)
    for form in (PUZZLE, "a puzzle", Path("a puzzle"), io.StringIO(framed), numbers, nested):
        assert list(sudoku.solve(form)) == [solution]
    items = [PUZZLE, f"{PUZZLE} # easy\n", framed, nested, PUZZLE + "\r\n"]
    assert list(sudoku.solve(iter(items))) == [solution] * 5
    assert list(sudoku.solve([nested, nested])) == list(sudoku.solve([numbers] * 2))
    assert list(sudoku.solve([])) == []
    assert list(sudoku.read([nested])) == [PUZZLE]


def test_remarks_stay_with_their_puzzles():
    text = f"{PUZZLE} # café\n{HARD}\n"
    kept = [line.split("\t")[-1] for line in lines("sudoku count - --with-remark", text)]
    assert "café" in kept[0]
    for form in (text, text.splitlines()):
        assert list(sudoku.read(form, with_remark=True)) == list(zip((PUZZLE, HARD), kept))


def test_answers_line_up_with_their_puzzles():
    generator = random.Random(1)
    full = [*grids.sample(count=700), *grids.sample(count=30, box="2x2")]
    generator.shuffle(full)
    puzzles = (grid[:cell] + "." + grid[cell + 1 :] for grid in full for cell in [5])
    assert list(sudoku.solve(puzzles)) == full


@pytest.mark.parametrize("bad", ["Good luck to you all", PUZZLE[:-1], f"{PUZZLE}\n{HARD}", ""])
def test_a_bad_item_raises_in_its_place(bad):
    solutions = sudoku.solve([PUZZLE, HARD, bad, PUZZLE])
    assert len(next(solutions)) == len(next(solutions)) == 81
    with pytest.raises(polya.Error, match="item 3"):
        next(solutions)
    with pytest.raises(polya.Error, match="has failed"):
        list(solutions)


@pytest.mark.parametrize(
    "words, ask",
    [
        ("cells", lambda: polycubes.count(32)),
        ("cells", lambda: polycubes.count(2**32 + 5)),
        ("cells", lambda: polycubes.count(5.0)),
        ("cells must be smaller", lambda: polycubes.sample(2**32 + 5)),
        ("count must be 0 or more", lambda: polycubes.sample(5, count=-1)),
        ("kind must be one of", lambda: polycubes.list(5, kind="fre")),
        ("cannot be combined", lambda: polycubes.count(5, by_color=True, by_dimension=True)),
        ("shard and output", lambda: polycubes.count(5, shard=(0, 2))),
        ("^shapes:2: ", lambda: list(polycubes.canon([[(0, 0, 0)], [(0, 0, 0), (2, 0, 0)]]))),
        ("shape 1: a cell is", lambda: polycubes.draw([[(0, 0, 0, 0)]])),
        (r"no \.png", lambda: polycubes.convert([(0, 0, 0)], "cube.png")),
        ("gap is only for STL", lambda: polycubes.convert([(0, 0, 0)], "cube.txt", gap=1)),
        ("NUL", lambda: orbits.count("cyclic:3\0 x cyclic:4")),
        ("`degree`", lambda: orbits.count("()")),
        ("list of cycles", lambda: orbits.count([(1, 2, 3)])),
        ("a point must be a whole", lambda: orbits.count([[("011", "110")]])),
        ("each of its points once", lambda: orbits.count([[1, 1, 3]])),
        ("degree must be 3", lambda: orbits.count([[(1, 3)]], degree=2)),
        ("map must be like", lambda: patterns.count(box="2x2", map="1..2,1,1,1")),
        ("limit and split", lambda: pack.count("3x3x3", limit=5, split=0)),
        ("give box", lambda: sudoku.solve([[1, 2, 3, 4] + [0] * 12] * 16)),
        ("progress must be", lambda: polycubes.count(3, progress=True)),
        ("must name a file", lambda: pack.solve("3x3x3", output=io.StringIO())),
        ("must be 0 or 1", lambda: cover.count([[[1]]])),
        ("colors and content", lambda: orbits.count("cyclic:4", colors=2, content=(2, 2))),
        ("colors must be like", lambda: orbits.count("cyclic:4", colors=range(1, 9, 2))),
        ("^colorings:2", lambda: list(orbits.canon("cyclic:3", [(0, 1, 1), (0, 1, 2)], colors=2))),
        (r"polya\.devices\(\)", lambda: orbits.count("cyclic:3", device="fast")),
        ("memory", lambda: orbits.count("cyclic:3", memory="lots")),
        ("No such file", lambda: pack.count("figure.soma")),
        ("No such file", lambda: cover.count("problem.dlx")),
        ("No such file", lambda: sudoku.solve("my_hardest_puzzles_of_2024.txt")),
        ("27", lambda: pack.count("3x3x4")),
        ("optional is for", lambda: pack.count("3x3x3", optional="o")),
        ("limit needs all", lambda: pack.solve("3x3x3", limit=2)),
        ("limit and checkpoint", lambda: pack.count("3x3x3", limit=2, checkpoint="run.json")),
        ("no packing", lambda: pack.solve("3x3", pieces="tromino:L=3", output="none.svg")),
        ("box and band", lambda: patterns.count(box="2x2", band=True)),
        ("pieces", lambda: soma.census()),
        ("must be 9x9", lambda: sudoku.rate("1234341221434321")),
        ("several solutions", lambda: list(sudoku.minimize("." * 16))),
        ("takes one puzzle", lambda: sudoku.count([PUZZLE, HARD], checkpoint="run.json")),
        ("puzzles must be", lambda: sudoku.solve(17)),
    ],
)
def test_bad_input_is_refused_and_leaves_no_file(words, ask):
    with pytest.raises(polya.Error, match=words) as caught:
        ask()
    assert caught.value.status in ("input", "limit")
    assert not list(Path().iterdir())


def test_no_keyword_is_ignored():
    with pytest.raises(TypeError, match="colours"):
        orbits.count("cyclic:4", colours=3)
    with pytest.raises(TypeError, match="checkpoint"):
        polycubes.list(4, checkpoint="run.json")


@pytest.mark.parametrize(
    "text, ask",
    [
        ("xx", lambda: polycubes.convert("mine", "./mine")),
        ("xx", lambda: pack.solve("1x2", pieces=["mine"], output=Path("mine"))),
        ("xx", lambda: pack.solve("2x2", pieces="mine=2", output="mine")),
        ("(1,2)", lambda: orbits.count("mine", shard=(0, 1), output="mine")),
        (PUZZLE, lambda: sudoku.count("mine", checkpoint="mine")),
    ],
)
def test_an_input_is_not_overwritten(text, ask):
    Path("mine").write_text(text)
    with pytest.raises(polya.Error, match="is an input"):
        ask()
    assert Path("mine").read_text() == text


def test_a_flag_counts_by_its_truth():
    assert orbits.count("cyclic:6", by_weight=0, polynomial=None, table=0) == 14
    assert patterns.count(box="2x2", no_full_unit=1) == patterns.count(box="2x2", no_full_unit=True)


def test_generators_as_values_are_those_of_their_text():
    generator = random.Random(1)
    for first in [0, 1] * 20:
        points = range(first, first + 7)
        cycles = [[tuple(generator.sample(points, size)) for size in (2, 3, 2)] for _ in "ab"]
        cycles[0].append(tuple(points))
        text = ", ".join("".join(map(str, each)) for each in cycles)
        for alone, written in [
            (cycles, text),
            (cycles[:1], text.split("), (")[0].rstrip(")") + ")"),
        ]:
            assert list(orbits.list(alone)) == list(orbits.list(written)), written
    assert orbits.count([[(10,)]]) == orbits.count([], degree=10) == 1024


def test_a_mask_is_not_taken_for_cells_in_silence():
    with pytest.warns(polya.Notice, match="mask"):
        pack.count((4, 4), pieces=[[[1, 1], [1, 0]]], copies="any")


def test_rows_of_a_matrix_are_numbered_from_zero():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", polya.Notice)
        assert cover.solve([[0, 0, 0], [0, 1, 1], [1, 1, 0], [False, False, True]]) == [2, 3]


def test_a_part_that_cannot_be_written_is_logged(caplog):
    with pytest.raises(polya.Error) as caught:
        pack.count("3x3x3", shard=(0, 1), output="/dev/full")
    assert caught.value.status == "io"
    Path("log").write_text(caplog.text)
    assert polya.merge("log", input_format="log") == 240


def test_a_doubtful_reading_warns_the_caller():
    with pytest.warns(polya.Notice, match="within this line") as caught:
        list(sudoku.solve(f"7 {PUZZLE}"))
    assert caught[0].filename == __file__


def test_results_and_errors_can_pass_between_processes():
    table, shape, packing = polycubes.count(3), next(polycubes.list(3)), pack.solve("3x3x3")
    for value in (table, shape, packing):
        copy = pickle.loads(pickle.dumps(value))
        assert copy == value and type(copy) is type(value)
    error = pickle.loads(pickle.dumps(polya.Error("too large", "limit")))
    assert (str(error), error.status) == ("too large", "limit")


def test_a_notebook_shows_pictures_and_tables():
    formatters = pytest.importorskip("IPython.core.formatters", reason="IPython")
    show = formatters.DisplayFormatter().format
    named = pack.solve("1x2", pieces={"<b>&": [(0, 0), (0, 1)]})
    for value in (polycubes.draw(polycubes.list(4)), next(polycubes.list(4)), named):
        assert ElementTree.fromstring(show(value)[0]["image/svg+xml"]).tag.endswith("svg")
    assert "<td>86</td>" in show(polycubes.count(4))[0]["text/html"]
    assert "<b>" not in show(polya.Table([{"<b>": "<b>"}]))[0]["text/html"]
