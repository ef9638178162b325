"""One call of a public function: its worker, the objects that it makes, and how it ends."""

from __future__ import annotations

import atexit
import contextlib
import os
import shutil
import sys
import tempfile
import threading
import time
import traceback
import warnings
from collections.abc import Iterable, Iterator, Mapping
from ctypes import byref
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, Callable, TypeVar

from ._errors import STATUSES, Error, Notice
from ._library import Handle, decode, lib
from ._options import JobOptions, resources_of
from ._worker import Task, pool

T = TypeVar("T")

POLL_SECONDS = 0.05
# A kernel's build cannot be cancelled. After so long, the worker is left to finish it alone.
PATIENCE_SECONDS = 0.5

SETTING_NAMES = {
    "device-list": "polya.devices()",
    "device-test": "polya.devices(test=True)",
    "total-list": "polya.verify(list=True)",
    "merge-command": "polya.merge()",
    "pack-command": "polya.pack.count()",
    "sudoku-command": "polya.sudoku.solve()",
    "convert-command": "polya.polycubes.convert()",
    "cover-command": "polya.cover.count()",
    "orbits-command": "polya.orbits.count()",
    "with-input": "polya.sudoku.read()",
}

_open_calls: set[Call] = set()


class Call:
    """A context manager. Its end cancels any work, and frees all that the call has made.

    `options` has every shared keyword that the function takes; see command().
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        if options.get("progress") is not None and not callable(options["progress"]):
            raise Error("progress must be a function of the fraction done and the seconds left")
        self.options = options
        self.outlives_block = False
        # The share of the whole progress that the library's 0 to 1 now stands for.
        self.span = (0.0, 1.0)
        self._fraction = self._next_report = 0.0
        self._events: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._releases: dict[int, Callable[[], object]] = {}
        self._inputs: list[bytes] = []
        self._folder = ""
        self._is_sound = False
        self._process = os.getpid()
        self._worker, is_new = pool.take(resources_of(options))
        self._worker.listener = self
        _open_calls.add(self)
        try:
            if is_new:
                self.run(self._apply_resources)
        except BaseException:
            self.close()
            raise
        self._is_sound = True

    def __enter__(self) -> Call:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if not self.outlives_block:
            self.close()
            if failure is None:
                self.report_end()

    def _apply_resources(self) -> None:
        context, resources = self._worker.context, self._worker.resources
        lib.context_set_threads(context, resources.threads)
        lib.context_set_memory(context, resources.memory)
        self("context_set_device", resources.device)
        lib.context_require_device(context, resources.requires_device)
        self("context_set_cache_folder", resources.cache_folder)

    # Calling the library

    def __call__(self, name: str, *arguments: Any) -> None:
        """Calls a function that takes the context first, and returns a status."""
        self.run(self.bind(name, *arguments))

    def bind(self, name: str, *arguments: Any) -> Callable[[], None]:
        """The same call with its arguments converted once, to repeat on the worker's thread."""
        parameters = lib.prototypes[name].parameters[1:]
        converted = [parameters[i].convert(value) for i, value in enumerate(arguments)]
        for parameter, value in zip(parameters, converted):
            if parameter.type == "input":
                self._inputs += [value, value.rpartition(b"=")[0]]  # Pieces may end in =COPIES.
            elif parameter.type == "output":
                self._refuse_if_input(value)
        function = partial(getattr(lib, name), self._worker.context, *converted)

        def checked() -> None:
            if self not in _open_calls:
                raise Error("the call was cancelled", "canceled")
            status = function()
            if status:
                raise self._failure(STATUSES[status])

        return checked

    def _refuse_if_input(self, output: bytes) -> None:
        if any(lib.output_is_same_file(output, each) for each in self._inputs if each):
            raise Error(f"{os.fsdecode(output)} is an input, so it cannot be written")

    def _failure(self, status: str) -> Error:
        self._is_sound &= status not in ("device", "memory")
        text = self.tidy(decode(lib.context_error(self._worker.context)))
        if status == "device" and pool.forbids_opencl:
            text += ', as multiprocessing.get_context("spawn") does'
        return Error(text, status)

    def new(self, name: str, *arguments: Any) -> Handle:
        """Calls a function that makes an object."""
        handle = self.slot(lib.prototypes[name].parameters[1].name)
        self(name, byref(handle), *arguments)
        return handle

    def slot(self, kind: str) -> Handle:
        """A place for an object of that kind, which then lasts until free() or the call's end."""
        handle = Handle()
        self.own(handle, partial(getattr(lib, f"{kind}_free"), handle))
        return handle

    def own(self, thing: object, release: Callable[[], object]) -> None:
        self._releases[id(thing)] = release

    def free(self, thing: object) -> None:
        self.run(lambda: self._releases.pop(id(thing))())

    def file_of(self, name: str, lines: Iterable[str]) -> str:
        """A file for a reader that takes no text. Messages call it `name`."""
        if not self._folder:
            folder = self._folder = tempfile.mkdtemp(prefix="polya-") + os.sep
            self.own(folder, partial(shutil.rmtree, folder, ignore_errors=True))
        with open(self._folder + name, "w", encoding="utf-8", errors="replace") as file:
            file.writelines(line + "\n" for line in lines)
        return self._folder + name

    def tidy(self, message: str) -> str:
        return message.replace(self._folder, "")

    # Waiting for the worker

    def run(self, work: Callable[[], T]) -> T:
        """Does the work on the worker's thread."""
        if threading.current_thread() is self._worker.thread:
            return work()
        task = self.start(work)
        while not self.wait(task):
            pass
        return task.result()

    def start(self, work: Callable[[], T]) -> Task[T]:
        def unless_closed() -> T:
            self._check_open()  # Another thread may have closed the call, and freed its objects.
            return work()

        self._check_open()
        return self._worker.start(unless_closed, partial(self._events.put, None))

    def wait(self, task: Task[Any]) -> bool:
        """Passes on progress or a warning, or waits a moment. Tells whether all is done."""
        self._check_open()
        if task.is_done and self._events.empty():
            return True
        try:
            event = self._events.get(timeout=POLL_SECONDS)
        except Empty:
            return False
        if event:
            event()
        return False

    def _check_open(self) -> None:
        if self._process != os.getpid():
            raise Error("this iterator belongs to the process that opened it, before the fork")
        if self not in _open_calls:
            raise Error("the call was cancelled", "canceled")

    # What the library says

    def on_progress(self, fraction: float, seconds_left: float) -> None:
        """A call may take several runs of the library. Only report_end() tells of 1."""
        progress = self.options.get("progress")
        if progress is None or time.monotonic() < self._next_report:
            return
        start, end = self.span
        fraction = max(self._fraction, start + fraction * (end - start))
        if fraction < 1:
            self._fraction, self._next_report = fraction, time.monotonic() + POLL_SECONDS
            is_known = seconds_left >= 0 and end - start == 1
            self._events.put(partial(progress, fraction, seconds_left if is_known else None))

    def steps(self, count: int) -> Iterator[int]:
        """Counts from 0, and gives each step an equal part of the span."""
        if self.options.get("progress") is None:
            yield from range(count)
            return
        start, end = self.span
        for i in range(count):
            self.span = (start + (end - start) * i / count, start + (end - start) * (i + 1) / count)
            self.on_progress(0, -1)
            yield i
        self.span = (start, end)

    def report_end(self) -> None:
        if self.options.get("progress") is not None:
            self.options["progress"](1.0, 0.0)

    def on_warning(self, text: str) -> None:
        self._events.put(partial(warn, self.tidy(text)))

    def name_setting(self, key: str) -> str:
        keyword = key.replace("-", "_")
        if keyword in JobOptions.__annotations__ and keyword not in self.options:
            return ""
        return SETTING_NAMES.get(key, f"`{keyword}`")

    # The end

    def close(self, waits: bool = True) -> None:
        """Waits for the worker briefly, or for as long as it takes to save a checkpoint."""
        try:
            _open_calls.remove(self)
        except KeyError:
            return
        worker, wakeups = self._worker, self._events
        worker.is_releasing = True
        worker.ask(lib.context_cancel)
        release = worker.start(
            lambda: pool.give_back(worker, self._is_sound), partial(wakeups.put, None)
        )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while waits and not release.is_done:
            if time.monotonic() > deadline and not worker.ask(lib.context_has_unsaved_work):
                return
            with contextlib.suppress(Empty):
                wakeups.get(timeout=POLL_SECONDS)

    def release_all(self) -> None:
        while self._releases:
            self._releases.popitem()[1]()


def warn(text: str) -> None:
    """Attributes the warning to the nearest caller outside the package."""
    level = 1
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if not frame.f_globals.get("__name__", "").startswith("polya."):
            break
        level += 1
    warnings.warn(text, Notice, stacklevel=level)


@atexit.register
def _stop_all() -> None:
    """A driver that is at work may crash as the process exits, so this waits for the workers.

    A script that Ctrl-C has ended need not wait: Python kills it without unloading anything.
    """
    for call in list(_open_calls):
        call.close()
    is_script = not hasattr(sys, "ps1")
    is_killed = is_script and isinstance(getattr(sys, "last_value", None), KeyboardInterrupt)
    if not is_killed:
        pool.end_all()
    for worker in list(pool.workers):
        for path in list(worker.temporary_files):
            with contextlib.suppress(OSError):
                os.remove(path)


os.register_at_fork(after_in_child=_open_calls.clear)
