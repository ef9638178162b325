# Each function gives what its command prints.
# Time: 25 s

import gzip
import inspect
import itertools
import json
import re
import urllib.request
from pathlib import Path

import pytest
from program import HARD, PUZZLE, as_text, lines, output, rows

import polya
from polya import cover, grids, orbits, pack, patterns, polycubes, soma, sudoku

DLX = "a b c\na b\nc\na\nb c\n"
FIGURE = "xxx.\nxxxo\n"
SIXTEEN = "x.....x..x.....x"


def cases(*pairs):
    return pytest.mark.parametrize("command, ask", pairs, ids=[pair[0][:60] for pair in pairs])


@pytest.fixture(autouse=True)
def files():
    Path("problem.dlx").write_text(DLX)
    Path("figure.txt").write_text(FIGURE)
    Path("group.txt").write_text("(1,2,3,4)\n(1,3)\n")
    Path("puzzles.txt").write_text(f"{PUZZLE}\n{HARD}\n11{'.' * 79}\n{'.' * 81}\n")


def commands():
    listed = re.findall(r"^  ([a-z]+(?: [a-z]+)?)", output("--help").decode(), re.M)
    return [name for name in listed if not name.startswith("polya")]


def function_of(command):
    found = polya
    for word in command.split():
        found = getattr(found, word)
    return found


# These options choose how the program prints, or have no meaning within one process.
NO_KEYWORD = {"help", "version", "quiet", "mpi", "format", "column", "output", "draw"}
NO_KEYWORD |= {"with_input", "with_remark"}
NO_KEYWORD_IN = {
    "polycubes list": {"gzip"},
    "polycubes canon": {"gzip"},
    "polycubes sample": {"gzip"},
    "pack solve": {"export_dlx"},
    "sudoku replace": {"explain"},
    "sudoku serve": {"progress"},
}


def test_every_command_has_a_typed_and_documented_function_with_its_options():
    assert len(commands()) > 40
    for command in commands():
        function = function_of(command)
        signature = inspect.signature(function)
        assert function.__doc__ and signature.return_annotation is not signature.empty, command
        keywords = set()
        for name, parameter in signature.parameters.items():
            assert parameter.annotation is not signature.empty, (command, name)
            shared = re.fullmatch(r"Unpack\[(\w+)\]", parameter.annotation)
            keywords |= (
                set(function.__wrapped__.__globals__[shared[1]].__annotations__)
                if shared
                else {name}
            )
        flags = re.findall(r"^  (?:-\w, )?--([\w-]+)", output(f"{command} --help").decode(), re.M)
        wanted = {flag.replace("-", "_") for flag in flags} - NO_KEYWORD
        missing = wanted - {keyword.rstrip("_") for keyword in keywords}
        assert "\nprogress: " in function.__doc__ or command == "sudoku serve"
        assert missing == NO_KEYWORD_IN.get(command, set()), command


@cases(
    ("polycubes count 9 --kind one-sided", lambda: polycubes.count(9, kind="one_sided")),
    ("polycubes count 9 --class EE", lambda: polycubes.count(9, class_="EE")),
    ("orbits count dihedral:12 --colors 3", lambda: orbits.count("dihedral:12", colors=3)),
    (
        "orbits count group.txt --content 2,1,1",
        lambda: orbits.count("group.txt", content=(2, 1, 1)),
    ),
    (
        "orbits count cyclic:9 --content 2..4,any",
        lambda: orbits.count("cyclic:9", content="2..4,any"),
    ),
    (
        "orbits count cube:faces --rotations --sum 7",
        lambda: orbits.count("cube:faces", rotations=True, sum=7),
    ),
    (
        "orbits count (1,2,3) --degree 5 --on pairs",
        lambda: orbits.count([[2, 3, 1]], degree=5, on="pairs"),
    ),
    (
        "orbits count (1,2)(3,4),(1,3) --aperiodic",
        lambda: orbits.count([[(1, 2), (3, 4)], [(1, 3)]], aperiodic=True),
    ),
    (
        "orbits count cyclic:12 --color-group symmetric",
        lambda: orbits.count("cyclic:12", color_group="symmetric"),
    ),
    ("orbits order sudoku:3x3", lambda: orbits.order("sudoku:3x3")),
    ("patterns count --clues 17..18", lambda: patterns.count(clues=range(17, 19))),
    ("patterns count --box 2x3 --map 111122", lambda: patterns.count(box=(2, 3), map="111122")),
    (
        "patterns count --grid 2,2,2,2 --no-transpose",
        lambda: patterns.count(grid=(2, 2, 2, 2), no_transpose=True),
    ),
    ("grids count --box 2x3 --essential", lambda: grids.count(box="2x3", essential=True)),
    ("pack count 3x3x3", lambda: pack.count("3x3x3")),
    ("pack count 3x3x3 --up-to none", lambda: pack.count((3, 3, 3), up_to="none")),
    (
        "pack count 4x6 --pieces domino --copies any",
        lambda: pack.count((4, 6), pieces=[[(0, 0), (0, 1)]], copies="any"),
    ),
    (
        "pack count 3x3 --pieces domino=any --holes 1",
        lambda: pack.count("3x3", pieces="domino=any", holes=1),
    ),
    (
        "pack count figure.txt --pieces tromino:L=2 --optional o",
        lambda: pack.count(FIGURE, pieces="tromino:L=2", optional="o"),
    ),
    (
        "pack count 4x4 --pieces tetromino:L=4 --no-flip",
        lambda: pack.count(
            itertools.product(range(4), range(4)), pieces=["tetromino:L=4"], no_flip=True
        ),
    ),
    ("cover count problem.dlx", lambda: cover.count(DLX)),
    (
        "cover count problem.dlx --method sparse",
        lambda: cover.count([[1, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 1]], method="sparse"),
    ),
    ("sudoku count 12.............. --split 2", lambda: sudoku.count("12" + "." * 14, split=2)),
)
def test_one_integer(command, ask):
    answer = ask()
    assert type(answer) is int and [str(answer)] == lines(command)


@cases(
    ("polycubes count 7", lambda: polycubes.count(7)),
    ("polycubes count 7 --kind free", lambda: polycubes.count(7, kind="free", table=True)[6:]),
    ("polycubes count 6 --within 2x2x3", lambda: polycubes.count(6, within=(2, 2, 3))),
    ("polycubes count 5 --by-color", lambda: polycubes.count(5, by_color=True)),
    ("polycubes count 6 --symmetric-only", lambda: polycubes.count(6, symmetric_only=True)),
    ("orbits count graphs:1..6", lambda: orbits.count("graphs:1..6")),
    ("orbits count hypergraphs:3..5,3", lambda: orbits.count("hypergraphs:3..5,3")),
    ("orbits count cyclic:5 --colors 1..4", lambda: orbits.count("cyclic:5", colors=range(1, 5))),
    ("orbits count cyclic:5 --by-weight", lambda: orbits.count("cyclic:5", by_weight=True)),
    (
        "orbits count cyclic:5 --by-content --colors 3",
        lambda: orbits.count("cyclic:5", by_content=True, colors=3),
    ),
    ("orbits index hypercube:3", lambda: orbits.index("hypercube:3")),
    ("orbits points cube:faces", lambda: orbits.points("cube:faces")),
    ("patterns count --box 2x2 --by-clues", lambda: patterns.count(box="2x2", by_clues=True)),
    ("grids count --box 2x2 --by-class", lambda: grids.count(box="2x2", by_class=True)),
    ("soma census --size 1", lambda: soma.census(size=1)),
    ("soma census --pieces VL", lambda: soma.census(pieces="VL")),
    (
        "soma estimate --pieces VL --error 0.05 --seed 3",
        lambda: soma.estimate(pieces="VL", error=0.05, seed=3),
    ),
    ("sudoku estimate --box 2x2 --samples 500", lambda: sudoku.estimate(box="2x2", samples=500)),
    (f"sudoku search {SIXTEEN}", lambda: sudoku.search(SIXTEEN)),
    ("sudoku rate puzzles.txt --max-length 4", lambda: sudoku.rate("puzzles.txt", max_length=4)),
    (f"sudoku rate {PUZZLE} --rating depth,B", lambda: sudoku.rate(PUZZLE, rating=["depth", "B"])),
    ("sudoku replace puzzles.txt --digits 123", lambda: sudoku.replace("puzzles.txt", digits=123)),
    ("sudoku tridagon puzzles.txt", lambda: sudoku.tridagon(Path("puzzles.txt"))),
    ("devices", lambda: polya.devices()),
    ("verify --list", lambda: polya.verify(list=True)),
)
def test_a_table(command, ask):
    table = ask()
    assert isinstance(table, list) and table and as_text(table) == rows(command)


def shape_lines(shapes):
    return (" ".join(",".join(map(str, cell)) for cell in shape) for shape in shapes)


def coloring_lines(colorings):
    return (" ".join(map(str, coloring)) for coloring in colorings)


@cases(
    ("polycubes list 5", lambda: shape_lines(polycubes.list(5))),
    (
        "polycubes list 8 --kind free --shard 1/2",
        lambda: shape_lines(polycubes.list(8, kind="free", shard=(1, 2))),
    ),
    (
        "polycubes sample 6 --count 9 --seed 7",
        lambda: shape_lines(polycubes.sample(6, count=9, seed=7)),
    ),
    (
        "polycubes canon figure.txt --kind free",
        lambda: shape_lines(polycubes.canon(FIGURE, kind="free")),
    ),
    ("orbits list cyclic:16", lambda: coloring_lines(orbits.list("cyclic:16"))),
    ("orbits list graphs:5 --format graph6", lambda: orbits.list("graphs:5", format="graph6")),
    (
        "orbits sample dihedral:9 --colors 3 --count 5",
        lambda: coloring_lines(orbits.sample("dihedral:9", colors=3, count=5)),
    ),
    ("orbits count cube:faces --polynomial", lambda: [orbits.count("cube:faces", polynomial=True)]),
    (
        "orbits index cube:edges --format polynomial",
        lambda: [orbits.index("cube:edges", format="polynomial")],
    ),
    ("patterns list --band --map 112", lambda: patterns.list(band=True, map=(1, 1, 2))),
    ("patterns canon puzzles.txt", lambda: patterns.canon(Path("puzzles.txt").read_text().split())),
    (
        "grids sample --box 2x3 --count 4 --seed 2",
        lambda: grids.sample(box=(2, 3), count=4, seed=2),
    ),
    ("cover solve problem.dlx", lambda: cover.solve("problem.dlx")),
    (
        "pack count 2x3 3x3 4x4 --each --pieces domino=any",
        lambda: pack.count(["2x3", (3, 3), "4x4"], each=True, pieces="domino=any"),
    ),
    ("pack solve 3x3x3", lambda: str(pack.solve("3x3x3")).splitlines()),
    ("sudoku solve puzzles.txt", lambda: sudoku.solve("puzzles.txt")),
    ("sudoku solve 12.............. --all", lambda: sudoku.solve("12" + "." * 14, all=True)),
    ("sudoku count 12..............", lambda: sudoku.count("12" + "." * 14)),
    ("sudoku check puzzles.txt", lambda: sudoku.check("puzzles.txt")),
    (
        "sudoku check 1234341221434321 123434122143432.",
        lambda: sudoku.check(["1234341221434321", "123434122143432."]),
    ),
    (f"sudoku canon {HARD}", lambda: sudoku.canon([HARD])),
    (
        f"sudoku canon {HARD} --automorphisms",
        lambda: ("%s\t%d" % pair for pair in sudoku.canon(HARD, automorphisms=True)),
    ),
    (
        "sudoku generate --count 3 --symmetry mirror",
        lambda: sudoku.generate(count=3, symmetry="mirror"),
    ),
    (
        f"sudoku generate --pattern {SIXTEEN} --seed 4",
        lambda: sudoku.generate(pattern=SIXTEEN, seed=4),
    ),
    (
        "sudoku minimize 1234341221434321 --seed 5",
        lambda: sudoku.minimize("1234341221434321", seed=5),
    ),
    (f"sudoku neighbors {PUZZLE}", lambda: sudoku.neighbors(PUZZLE)),
    (f"sudoku search {SIXTEEN} --list", lambda: sudoku.search([SIXTEEN], list=True)),
    ("sudoku rate puzzles.txt --rating depth", lambda: sudoku.rate("puzzles.txt", rating="depth")),
    (
        f"sudoku replace {HARD} --digits 123 --emit sukaku",
        lambda: sudoku.replace(HARD, digits=[1, 2, 3], emit="sukaku"),
    ),
    (f"sudoku tridagon {HARD} --emit sukaku", lambda: sudoku.tridagon(HARD, emit="sukaku")),
    (
        f"sudoku colorings {HARD} --digits 123 --cells r12c12",
        lambda: sudoku.colorings(HARD, digits="123", cells="r12c12"),
    ),
)
def test_a_list(command, ask):
    found = [str(item) for item in ask()]
    assert found and found == lines(command)


@cases(
    (
        "polycubes draw figure.txt --as-given",
        lambda: polycubes.draw("figure.txt", as_given=True).svg,
    ),
    (
        "polycubes convert figure.txt - --format pcube",
        lambda: polycubes.convert("figure.txt", format="pcube"),
    ),
    (
        "polycubes convert figure.txt - --format stl --gap 1",
        lambda: polycubes.convert(FIGURE, format="stl", gap=1),
    ),
    (
        "pack solve 3x3x3 --all --limit 3 --format json",
        lambda: pack.solve("3x3x3", all=True, limit=3, format="json"),
    ),
    (
        "pack solve 3x3x3 --format stl --cell-size 15",
        lambda: pack.solve("3x3x3", format="stl", cell_size=15),
    ),
    ("pack solve 3x3x3 --format xmpuzzle", lambda: pack.solve("3x3x3", format="xmpuzzle")),
    ("pack solve 3x3x3 --format svg", lambda: pack.solve("3x3x3")._repr_svg_()),
    ("pack pieces pentomino --format svg", lambda: pack.pieces("pentomino").svg),
    ("pack pieces VL --copies 2", lambda: pack.pieces("VL", copies=2, format="layers")),
    (
        "pack count 2x3 --pieces domino=3 --export-dlx",
        lambda: pack.count("2x3", pieces="domino=3", export_dlx=True),
    ),
)
def test_a_document(command, ask):
    document = ask()
    assert (document.encode() if isinstance(document, str) else document) == output(command)


def test_files_take_the_format_of_their_name():
    polycubes.convert(polycubes.list(4), "four.pcube.gz")
    assert gzip.open("four.pcube.gz").read(4) == b"\xcb\xec\xcb\xec"
    assert list(polycubes.convert("four.pcube.gz")) == list(polycubes.list(4))
    pack.solve("3x3x3", output=Path("soma.xmpuzzle"))
    assert pack.count("soma.xmpuzzle") == 240
    assert list(pack.count("soma.xmpuzzle", each=True, limit=7)) == [7]
    pack.pieces("soma.xmpuzzle", problem=1, output="pieces.json")
    assert len(json.loads(Path("pieces.json").read_text())["pieces"]) == 7


def test_packings_are_those_of_the_program_and_can_be_drawn():
    rules = {"pieces": ["domino=2", "tromino:L"], "holes": 2}
    written = json.loads(pack.solve("3x3", all=True, format="json", **rules))["solutions"]
    packings = list(pack.solve("3x3", all=True, **rules))
    assert len(packings) == pack.count("3x3", **rules) > 1
    for packing, solution in zip(packings, written):
        assert sorted((name, sorted(map(list, cells))) for name, cells in packing) == sorted(
            (piece["name"], sorted(piece["cells"])) for piece in solution["pieces"]
        )
        assert packing._repr_svg_().count("<svg") == 1
    assert pack.solve("3x3", pieces="tromino:L=3") is None


def test_representatives_are_those_of_the_list():
    found = orbits.canon("dihedral:5", itertools.product(range(3), repeat=5), with_size=True)
    assert sorted(set(found)) == list(orbits.list("dihedral:5", colors=3, with_size=True))
    assert list(orbits.canon("cyclic:4", (0, 0, 1, 0))) == [(1, 0, 0, 0)]
    shapes = polycubes.canon(polycubes.list(4, kind="fixed"), unique=True)
    assert sorted(shapes) == sorted(polycubes.list(4))


def test_explanations_are_those_of_the_program():
    [row] = sudoku.rate(PUZZLE, explain=True)
    printed = lines(f"sudoku rate {PUZZLE} --explain")
    assert str(row["W"]) == printed[0] and len(row["steps"]) == len(printed) - 1
    for step, line in zip(row["steps"], printed[1:]):
        assert line.endswith(f"{step['chain']} ==> {step['conclusion']}")


@cases(
    ("polycubes count 8", lambda **more: polycubes.count(8, **more)),
    (
        "orbits count group.txt --on pairs --method elements",
        lambda **more: orbits.count("group.txt", on="pairs", method="elements", **more),
    ),
    (
        "patterns count --box 2x3 --clues 5",
        lambda **more: patterns.count(box="2x3", clues=5, **more),
    ),
    ("pack count 3x3x3", lambda **more: pack.count("3x3x3", **more)),
    (f"sudoku search {SIXTEEN}", lambda **more: sudoku.search(SIXTEEN, **more)),
)
def test_parts_and_checkpoints_are_shared_with_the_program(command, ask):
    assert ask(shard=(0, 2), output="0.json") is None
    output(f"{command} --shard 1/2 -o 1.json --checkpoint run.json")
    ask(shard="1/2", output="again.json", checkpoint="run.json")
    assert polya.merge(["0.json", Path("1.json")]) == polya.merge(["0.json", "again.json"]) == ask()
    assert polya.run(json.loads(Path("0.json").read_text())["job"]) == ask()


def test_merge_gives_what_else_a_count_of_polycubes_includes():
    polycubes.count(9, shard=(0, 1), output="kinds.json")
    assert polya.merge("kinds.json", cells=4, kind="one-sided") == 8
    with pytest.raises(polya.Error, match="hold no class"):
        polya.merge("kinds.json", class_="B")


def test_the_checks_and_the_benchmark_run():
    name = next(row["name"] for row in polya.verify(list=True) if "graphs" in row["name"])
    assert [row["published"] == row["computed"] for row in polya.verify(name)] == [True]
    report = polya.bench("packing", seconds=0)
    assert report[0]["seconds"] >= 0 and report.details["driver"]
    assert pack.count("3x3x3", double_check=True, table=True).details["check"]
    assert pack.count("3x3x3", dry_run=True)[0]["tasks"] > 0


def test_the_page_is_served_until_it_is_closed():
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with sudoku.serve() as page:
        assert b"<html" in opener.open(page.address).read()
        with pytest.raises(polya.Error, match="port"):
            sudoku.serve(port=int(page.address.split(":")[2].strip("/")))
    with pytest.raises(OSError):
        opener.open(page.address)
