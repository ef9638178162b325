# The files of docs/records: against published terms, each other, and what the manual quotes.
# Time: 15 s

import json
import os
import re
from fractions import Fraction
from functools import cache
from math import prod
from pathlib import Path
from typing import NamedTuple

import pytest
from program import REPOSITORY, output

import polya

DOCS = REPOSITORY / "docs"
PAGE = (DOCS / "records.md").read_text()

# Those with no reflection.
CHIRAL_CLASSES = {"I", "A", "B", "C", "D", "AB", "BB", "BC", "BD", "CD", "R"}


def merged(record, **changes):
    return polya.merge(DOCS / "records" / f"{record}.jsonl", table=True, **changes)


@cache
def terms(record, **changes):
    """By their number of cells."""
    return dict(row.values() for row in merged(record, **changes))


@cache
def class_orders():
    return {row["class"]: row["order"] for row in merged("classes-27")}


def class_terms(name):
    if name != "I":
        return terms("classes-27", class_=name)
    symmetric = [class_terms(other) for other in class_orders()]
    free = terms("polycubes-27", kind="free")
    return {n: free[n] - sum(of[n] for of in symmetric) for n in free}


class Series(NamedTuple):
    oeis: str
    published: int  # The last size.
    record: str
    changes: dict

    def terms(self):
        if self.record == "classes-27":
            return class_terms(self.changes["class_"])
        return terms(self.record, **self.changes)


def kinds(record, **published):
    return [Series(*last, record, {"kind": kind}) for kind, last in published.items()]


# The columns of each table of terms.
TABLES = [
    kinds("polycubes-27", fixed=("A001931", 22), one_sided=("A000162", 22), free=("A038119", 22)),
    kinds("polycubes-27", achiral=("A007743", 22), chiral=("A371397", 22)),
    kinds("dimension-4", fixed=("A151830", 16))
    + kinds("dimension-4-kinds", one_sided=("A255487", 11), free=("A068870", 11)),
    [Series(f"A15183{d - 4}", 15, "by-dimension", {"dimension": d}) for d in (5, 6)],
    [Series(f"A15183{d - 4}", 14, "by-dimension", {"dimension": d}) for d in (7, 8, 9)],
    kinds("bcc-kinds", fixed=("A039741", 14), one_sided=("A038170", 12), free=("A038171", 12)),
    kinds("diamond-kinds", fixed=("", 0), one_sided=("A038168", 13), free=("A038169", 13)),
]

CLASSES_PUBLISHED_TO = {
    **dict.fromkeys(["I", "C", "E", "F", "K", "BF", "CE", "CK"], 22),
    **dict.fromkeys(["B", "A", "BB", "BC", "BE", "EE", "J"], 24),
    "AB": 26,
}

# The classes that were published to 27 cells or more have no new term.
CLASSES = [
    Series(oeis, CLASSES_PUBLISHED_TO.get(name, 27), "classes-27", {"class_": name})
    for name, oeis in re.findall(
        r"^\| (\w+) \|.* (A\d{6}) \|$", (DOCS / "symmetry.md").read_text(), re.M
    )
]

ALL_SERIES = [series for table in TABLES for series in table] + CLASSES


def new_terms(series):
    return {n: term for n, term in series.terms().items() if n > series.published}


def table_of(heads, rows):
    rule = "|" + "--:|" * len(heads)
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [heads, *rows]]
    return "\n".join([lines[0], rule, *lines[1:]]) + "\n"


def head_of(series):
    kind = series.changes.get("kind")
    name = kind.capitalize().replace("_", "-") if kind else f"{series.changes['dimension']}-D"
    return f"{name}, {series.oeis}" if series.oeis else name


def tables_of_terms():
    for table in TABLES:
        columns = [new_terms(series) for series in table]
        rows = [[n, *(of.get(n, "") for of in columns)] for n in sorted(set().union(*columns))]
        yield table_of(["Cells", *map(head_of, table)], rows)
    sizes = range(23, 28)
    rows = [
        [series.changes["class_"], series.oeis, *(new_terms(series).get(n, "") for n in sizes)]
        for series in CLASSES
        if new_terms(series)
    ]
    yield table_of(["Class", "OEIS", *(f"{n} cells" for n in sizes)], rows)
    proper = [list(row.values()) for row in merged("by-dimension")]
    yield table_of(["Axes", "Proper shapes of 19 cells"], proper[4:14])


def test_the_page_has_every_new_term_and_no_other():
    rest = PAGE
    for table in tables_of_terms():
        assert f"\n\n{table}\n" in PAGE, f"the page lacks:\n{table}"
        rest = rest.replace(table, "")
    assert not re.findall(r"^\|.* \d{5,} \|", rest, re.M)


def test_each_file_is_of_the_command_that_the_page_gives():
    rows = re.findall(r"^\| \[(\S+)\]\(records/\1\) \| `([^`]+)` \| (\d+) \|", PAGE, re.M)
    assert {row[0] for row in rows} == {file.name for file in (DOCS / "records").iterdir()}
    for file, arguments, shards in rows:
        parts = (DOCS / "records" / file).read_text().splitlines()
        assert [json.loads(part)["shard"] for part in parts] == list(range(int(shards)))
        output(f"polycubes count {arguments} --shard 999999/1000000 -o part.json")
        again = json.loads(Path("part.json").read_text())
        assert again["job"] == json.loads(parts[0])["job"]
        assert merged(Path(file).stem)


def test_the_published_terms_are_reproduced():
    if "POLYA_CORPUS" not in os.environ:
        pytest.skip("POLYA_CORPUS")
    published = {}
    for file in Path(os.environ["POLYA_CORPUS"], "polycubes").glob("published*.tsv"):
        for oeis, n, term in re.findall(r"^(A\d+)\t([1-9]\d*)\t(\d+)$", file.read_text(), re.M):
            published.setdefault(oeis, {})[int(n)] = int(term)
    assert len(CLASSES) == 33
    for series in [*ALL_SERIES, Series("A001168", 19, "by-dimension", {"dimension": 2})]:
        old = {n: term for n, term in series.terms().items() if n <= series.published}
        known = published.get(series.oeis, {})
        assert old == {n: known[n] for n in series.terms() if n in known}, series
    triangle = [row["proper"] for n in range(1, 10) for row in merged("by-dimension", cells=n)]
    assert triangle == list(published["A195739"].values())


@pytest.mark.parametrize(
    "record, changes, other, kind, sizes",
    [
        *(
            ("polycubes-25-plan-1", {"kind": kind}, "polycubes-27", kind, 25)
            for kind in ("fixed", "one-sided", "free", "achiral")
        ),
        ("by-dimension", {"dimension": 3}, "polycubes-27", "fixed", 19),
        ("by-dimension", {"dimension": 4}, "dimension-4", "fixed", 19),
        ("dimension-4-kinds", {"kind": "fixed"}, "dimension-4", "fixed", 20),
        ("bcc", {}, "bcc-kinds", "fixed", 21),
        ("diamond", {}, "diamond-kinds", "fixed", 27),
    ],
)
def test_records_agree_where_they_overlap(record, changes, other, kind, sizes):
    assert terms(record, **changes) == terms(other, kind=kind, cells=sizes)


def test_the_classes_add_up_to_the_kinds():
    orders = class_orders() | {"I": 1}
    classes = {name: class_terms(name) for name in orders}
    for row in merged("polycubes-27"):
        free = {name: of[row["n"]] for name, of in classes.items()}
        assert row["fixed"] == sum(free[name] * 48 // orders[name] for name in free)
        assert row["achiral"] == sum(free[name] for name in free.keys() - CHIRAL_CLASSES)


# With k fewer axes than cells, there are 2^(n - twos) n^(n - power) (n - k) p(n) / divisor.
# OEIS A127670, A171860, A191092, A259015 and A290738.
@pytest.mark.parametrize(
    "k, twos, power, divisor, polynomial",
    [
        (1, 1, 3, 1, None),
        (2, 3, 5, 1, "2 -6 9"),
        (3, 6, 7, 3, "12 -104 360 -679 1122 -1560"),
        (4, 7, 9, 6, "8 -128 828 -2930 7404 -17523 41527 -114302 204960"),
        (
            5,
            12,
            11,
            45,
            "240 -6000 62240 -356232 1335320 -4062240 12397445 -42322743 150403080 -535510740 "
            "1923269040 -3731495040",
        ),
    ],
)
def test_the_highest_dimensions_have_their_closed_forms(k, twos, power, divisor, polynomial):
    n = 19
    expected = 2 ** (n - twos) * n ** (n - power)
    if polynomial:
        expected *= (n - k) * sum(int(c) * n**i for i, c in enumerate(polynomial.split()[::-1]))
    assert merged("by-dimension")[n - k]["proper"] * divisor == expected


def misfit(series, step, known):
    """The greatest relative error in the last two terms, as extrapolated from the `known`
    ratios before each by a polynomial in 1/n. A ratio is of terms `step` apart."""
    a = series.terms()

    def error(n):
        before = [n - step * i for i in range(1, known + 1)]
        ratio = sum(
            Fraction(a[i], a[i - step])
            * prod(Fraction(i * (j - n), n * (j - i)) for j in before if j != i)
            for i in before
        )
        return abs(ratio * a[n - step] / a[n] - 1)

    return max(error(max(a)), error(max(a) - 1))


def test_the_last_terms_fit_their_series():
    fixed_bound, other_bound = map(Fraction, re.findall(r"(?<=\| )0\.0+\d(?= \|$)", PAGE, re.M))
    orders = class_orders()
    for series in ALL_SERIES:
        if "dimension" in series.changes or series.changes.get("kind") == "fixed":
            assert misfit(series, step=1, known=4) < fixed_bound, series
        elif orders.get(series.changes.get("class_"), 1) <= 2:
            assert misfit(series, step=2, known=3) < other_bound, series


def test_the_b_files_are_of_their_sequences():
    written = re.findall(r"^bfile (\d+) (\S+) --(\w+) (\S+)", PAGE, re.M)
    wanted = [series for series in ALL_SERIES if series.oeis and series not in CLASSES]
    wanted += [series for series in CLASSES if series.changes["class_"] == "B"]
    assert sorted(written) == sorted(
        (series.oeis[1:], series.record, name.rstrip("_"), str(value).replace("_", "-"))
        for series in wanted
        for name, value in series.changes.items()
    )


def test_no_new_term_is_in_the_product():
    sources = [
        file for folder in ("host", "kernels") for file in (REPOSITORY / folder).rglob("*.[ch]*")
    ]
    numbers = {int(n) for file in sources for n in re.findall(rb"\d{9,}", file.read_bytes())}
    assert terms("polycubes-27", kind="fixed")[19] in numbers  # As `verify` expects it.
    assert not numbers & {term for series in ALL_SERIES for term in new_terms(series).values()}


def test_the_headline_and_the_share_of_soma_shapes_are_of_the_record():
    exact = terms("polycubes-27", kind="fixed")[27]
    soma = (DOCS / "soma.md").read_text()
    for page in (PAGE, soma, (REPOSITORY / "README.md").read_text()):
        assert re.findall(r"\d+(?:,\d{3}){6,}", page) == [f"{exact:,}"]

    def estimates(start):
        line = re.search(f"^{re.escape(start)}.*", soma, re.M)[0]
        found = re.findall(r"([\d.]+) ± ([\d.]+)(?:\) × 10\^(\d+))?", line)
        return [[float(f"{x}e{power or 0}") for x in pair] for *pair, power in found]

    shapes, shares = estimates("| Fixed shapes |"), estimates("| Fixed shapes, as a share")
    assert len(shapes) == len(shares) == 2
    for (count, count_error), (share, error) in zip(shapes, shares):
        assert abs(count / exact - share) < error / 2 and abs(count_error / exact / error - 1) < 0.2
        assert f"one in {round(exact / count)}*" in soma
    [(count, error)] = estimates("The command knows no exact count")
    assert abs(count - exact) < error
