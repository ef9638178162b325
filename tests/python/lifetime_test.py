# Progress, Ctrl-C, the release of iterators, threads, forks, and the end of Python.
# Time: 12 s

import gc
import itertools
import json
import os
import signal
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import polya
from polya import orbits, pack, polycubes, sudoku
from polya._call import _open_calls

HANGS_AFTER = 200  # Seconds; a busy machine may first have to build a kernel.


def start(script, **environment):
    return subprocess.Popen(
        [
            sys.executable,
            "-uWignore::DeprecationWarning",
            "-c",
            "import polya\n" + textwrap.dedent(script),
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def finish(process):
    try:
        return process.communicate(timeout=HANGS_AFTER)[0]
    finally:
        process.kill()


def eventually(condition):
    deadline = time.monotonic() + HANGS_AFTER
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Enough(Exception):
    pass


@pytest.mark.parametrize(
    "ask",
    [
        lambda **more: polycubes.count(19, **more),
        lambda **more: sudoku.rate(list(sudoku.generate(count=300)), **more),
        lambda **more: list(polycubes.list(9, **more)),
    ],
)
def test_progress_rises_on_the_callers_thread_and_reaches_one_once(ask):
    seen = []
    ask(progress=lambda fraction, _: seen.append((fraction, threading.current_thread())))
    fractions = [fraction for fraction, _ in seen]
    assert fractions == sorted(fractions) and fractions.index(1) == len(fractions) - 1
    assert {thread for _, thread in seen} == {threading.current_thread()}


def test_a_callback_that_raises_cancels_after_saving_the_checkpoint():
    def progress(fraction, seconds_left):
        if fraction > 0 and seconds_left is not None:
            raise Enough

    with pytest.raises(Enough):
        polycubes.count(25, kind="fixed", checkpoint="run.json", progress=progress)
    assert json.loads(Path("run.json").read_text())["stages"][0]["finished"]
    assert polycubes.count(5, kind="fixed") == 534


def test_ctrl_c_cancels_a_count_and_python_goes_on():
    process = start(
        """
        try:
            polya.polycubes.count(27, progress=lambda *_: print("counting"))
        except KeyboardInterrupt:
            print("interrupted", polya.polycubes.count(5, kind="fixed"))
        """
    )
    assert process.stdout.readline() == "counting\n"
    process.send_signal(signal.SIGINT)
    assert finish(process).endswith("interrupted 534\n") and process.returncode == 0


def test_ctrl_c_does_not_wait_for_the_build_of_a_kernel():
    process = start(
        'polya.orbits.count("graphs:7", method="elements")',
        LD_PRELOAD=str(Path(polya.__file__).parents[2] / "tests/libfaults.so"),
        BUILD_SIGNAL=str(int(signal.SIGINT)),
        BUILD_LINGERS=str(2000 * HANGS_AFTER),
    )
    assert finish(process).endswith("KeyboardInterrupt\n") and process.returncode == -signal.SIGINT


def test_an_item_does_not_wait_for_the_next():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDWR), "w") as writer:
        print("0 0 1\n" * 3, file=writer, flush=True)
        with orbits.canon("cyclic:3", "pipe", colorings_format="numbers") as representatives:
            assert list(itertools.islice(representatives, 3)) == [(1, 0, 0)] * 3


def held():
    return len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd")), len(_open_calls)


def use_and_drop_iterators():
    next(polycubes.list(13))
    polycubes.list(13)
    with pack.solve("3x4x5", pieces="pentomino", all=True) as packings:
        next(packings)
    assert next(packings, None) is None
    shapes = polycubes.canon(polycubes.list(3))
    shapes.close()
    assert next(shapes, None) is None
    cycle = [sudoku.solve(itertools.repeat("1234341221434321"))]
    next(cycle[0])
    cycle.append(cycle)
    del cycle
    gc.collect()


def test_iterators_release_what_they_hold(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    use_and_drop_iterators()
    threads, files, _ = held()
    for _ in range(8):
        use_and_drop_iterators()
    eventually(lambda: held()[0] <= threads + 4 and held()[1:] == (files, 0))
    eventually(lambda: not list(tmp_path.iterdir()))


def test_threads_count_side_by_side():
    with ThreadPoolExecutor(6) as threads:
        counts = threads.map(lambda cells: polycubes.count(cells, kind="fixed"), range(1, 7))
        assert list(counts) == [1, 3, 15, 86, 534, 3481]


FORKS = """
    import multiprocessing

    def in_child(method, *arguments):
        with multiprocessing.get_context(method).Pool(1) as pool:
            try:
                return pool.apply(*arguments)
            except polya.Error as error:
                return error.status, "spawn" in str(error)

    on_device = (polya.orbits.count, ["graphs:5"], {"method": "elements"})
    on_host = (polya.orbits.count, ["graphs:5"])
    print(polya.orbits.count("graphs:5"), in_child("fork", *on_device))
    print(polya.orbits.count("graphs:5", method="elements"), in_child("fork", *on_device))
    print(in_child("fork", *on_host), in_child("spawn", *on_device))
"""


def test_a_forked_child_counts_or_says_why_not():
    assert finish(start(FORKS)).endswith("34 34\n34 ('device', True)\n34 34\n")


def test_a_forked_child_leaves_its_parents_iterator_alone():
    process = start(
        """
        import os
        shapes = polya.polycubes.list(8)
        first = next(shapes)
        if os.fork() == 0:
            try:
                list(shapes)
            except polya.Error as error:
                print("fork" in str(error))
        else:
            print(os.wait()[1], 1 + len(list(shapes)))
        """
    )
    assert finish(process).endswith("True\n0 6922\n")


def test_python_ends_cleanly_with_work_under_way():
    process = start(
        """
        import threading
        shapes = polya.polycubes.list(14)
        next(shapes)
        started = threading.Event()
        keywords = {"progress": lambda *_: started.set(), "checkpoint": "run.json"}
        threading.excepthook = id
        threading.Thread(None, polya.polycubes.count, "", [25], keywords, daemon=True).start()
        started.wait()
        """
    )
    assert (finish(process), process.returncode) == ("", 0)
    assert os.listdir() == ["run.json"]
