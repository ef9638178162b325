"""The program's answers, to compare with the package's."""

import json
import shlex
import subprocess
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]

PUZZLE = ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1..."
HARD = "98.76.5..7.54.98...46......69.8.7....57946.8.8.45..7..4.8...93......46.........2."


def output(command, given=b""):
    run = subprocess.run(["polya", *shlex.split(command)], input=given, capture_output=True)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def lines(command, given=""):
    return output(command, given.encode()).decode().splitlines()


def rows(command):
    return as_text(json.loads(output(f"{command} --format json"))["rows"])


def as_text(table):
    """Numbers are compared by their values, and all else as text."""

    def value(cell):
        if isinstance(cell, str) and cell.isdigit() and len(cell) < 60:
            return int(cell)
        return cell

    return [{name: value(cell) for name, cell in row.items()} for row in table]
