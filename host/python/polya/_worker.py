"""A context of the library, with the one thread that uses it.

Python handles Ctrl-C only between its own instructions. So the library runs on this thread, and
the caller's stays free to be interrupted. A context keeps its devices and kernels, which take far
longer to open than a small count takes, so idle workers are kept for the next call.
"""

from __future__ import annotations

import ctypes
import logging
import os
import threading
import time
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_double, c_int
from queue import SimpleQueue
from typing import Any, Callable, Generic, Protocol, TypeVar

from ._errors import Error
from ._library import Handle, decode, lib
from ._options import Resources

T = TypeVar("T")

MOST_IDLE_WORKERS = 4
RELEASE_SECONDS = 0.05  # Worth waiting for a worker that is about to be idle.
NOTICE_WARNING = 1

log = logging.getLogger("polya")

_new_locale = lib.declare("newlocale", Handle, c_int, c_char_p, Handle)
_use_locale = lib.declare("uselocale", Handle, Handle)
_C_LOCALE = _new_locale(0, b"C", None)


class Listener(Protocol):
    """The call that has a worker. These run on the worker's thread."""

    def on_progress(self, fraction: float, seconds_left: float) -> None:
        ...

    def on_warning(self, text: str) -> None:
        ...

    def name_setting(self, key: str) -> str:
        ...

    def release_all(self) -> None:
        ...


class Task(Generic[T]):
    """A piece of work. Unlike a Future it has no lock, which Ctrl-C could leave held."""

    def __init__(self, work: Callable[[], T], on_done: Callable[[], object]) -> None:
        self.is_done = False
        self._work, self._on_done = work, on_done
        self._failures: list[BaseException] = []

    def perform(self) -> None:
        try:
            self._value = self._work()
        except BaseException as failure:
            self._failures.append(failure)
        self.is_done = True
        self._on_done()

    def result(self) -> T:
        if self._failures:
            raise self._failures.pop()
        return self._value


class Worker:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.listener: Listener | None = None
        self.is_releasing = False
        self.temporary_files: set[bytes] = set()
        self.context = Handle(lib.context_new())
        if not self.context:
            raise Error("there is no memory for a context", "memory")
        self._freeing = threading.RLock()
        self._tasks: SimpleQueue[Task[Any]] = SimpleQueue()
        self._connect_callbacks()
        self.thread = threading.Thread(target=self._serve, name="polya", daemon=True)
        self.thread.start()

    def start(self, work: Callable[[], T], on_done: Callable[[], object]) -> Task[T]:
        """Queues the work, which runs after all that came before it."""
        task = Task(work, on_done)
        self._tasks.put(task)
        return task

    def ask(self, function: Callable[[Handle], Any]) -> bool:
        """For the few functions that any thread may call, even while the context is in use."""
        with self._freeing:
            return bool(self.context and function(self.context))

    def release(self) -> None:
        """Frees what the last call has made, on the worker's own thread."""
        listener, self.listener = self.listener, None
        if listener:
            listener.release_all()
        lib.context_clear_cancel(self.context)

    def end(self) -> None:
        """Frees the context too, and then the thread ends."""
        self.release()
        with self._freeing:
            context, self.context = self.context, Handle()
        lib.context_free(context)

    def _serve(self) -> None:
        _use_locale(_C_LOCALE)  # The library's decimal point must be a point.
        while self.context:
            self._tasks.get().perform()

    def _connect_callbacks(self) -> None:
        def on_progress(_: int, fraction: float, seconds_left: float) -> None:
            if self.listener:
                self.listener.on_progress(fraction, seconds_left)

        def on_notice(_: int, level: int, text: bytes) -> None:
            if level == NOTICE_WARNING and self.listener:
                self.listener.on_warning(decode(text))
            else:
                log.info("%s", decode(text))

        def on_setting_name(_: int, name: int, key: bytes) -> None:
            if self.listener:
                words = self.listener.name_setting(decode(key)).encode() + b"\0"
                ctypes.memmove(name, words, len(words))

        def on_temporary_file(_: int, path: bytes, exists: bool) -> None:
            (self.temporary_files.add if exists else self.temporary_files.discard)(path)

        def on_rescue(_: int, path: bytes, is_part: bool, json: bytes) -> None:
            use = "merge it" if is_part else "resume from it"
            text = "%s cannot be written. Save the next line as a file, and %s:\n%s"
            log.error(text, os.fsdecode(path), use, decode(json))

        self._callbacks = []  # ctypes frees those that nothing refers to.
        signatures: tuple[Any, ...] = (
            (on_progress, c_double, c_double),
            (on_notice, c_int, c_char_p),
            (on_setting_name, Handle, c_char_p),
            (on_temporary_file, c_char_p, c_bool),
            (on_rescue, c_char_p, c_bool, c_char_p),
        )
        for handler, *parameters in signatures:
            self._callbacks.append(CFUNCTYPE(None, Handle, *parameters)(handler))
            getattr(lib, f"context_{handler.__name__}")(self.context, self._callbacks[-1], None)


class Pool:
    """The workers of this process."""

    def __init__(self) -> None:
        self._has_started_opencl = False
        self._start_afresh()
        os.register_at_fork(after_in_child=self._leave_parent)

    def _start_afresh(self) -> None:
        self.workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._lock = threading.Lock()
        self.forbids_opencl = self._has_started_opencl

    def _leave_parent(self) -> None:
        """A forked child has no thread of its parent, and would wait for the driver's for ever."""
        self._has_started_opencl |= any(
            worker.context and lib.context_has_started_opencl(worker.context)
            for worker in self.workers
        )
        self._start_afresh()

    def take(self, resources: Resources) -> tuple[Worker, bool]:
        """Also tells whether the worker is new, and so still needs its settings."""
        deadline = time.monotonic() + RELEASE_SECONDS
        while time.monotonic() < deadline:
            is_one_coming = any(
                w.is_releasing and w.resources == resources for w in [*self.workers]
            )
            with self._lock:
                for worker in reversed(self._idle):
                    if worker.resources == resources:
                        self._idle.remove(worker)
                        return worker, False
            if not is_one_coming:
                break
            time.sleep(RELEASE_SECONDS / 500)
        worker = Worker(resources)
        self.workers.add(worker)
        if self.forbids_opencl:
            lib.context_forbid_opencl(worker.context)
        return worker, True

    def give_back(self, worker: Worker, is_sound: bool) -> None:
        """Runs on the worker's thread."""
        worker.release()
        if lib.context_has_started_opencl(worker.context):
            self._has_started_opencl = True
        with self._lock:
            worker.is_releasing = False
            if is_sound:
                self._idle.append(worker)
            else:
                self._retire(worker)
            if len(self._idle) > MOST_IDLE_WORKERS:
                self._retire(self._idle.pop(0))

    def _retire(self, worker: Worker) -> None:
        worker.start(worker.end, lambda: self.workers.discard(worker))

    def end_all(self) -> None:
        """Also those whose call was interrupted before it could be closed."""
        for worker in [*self.workers]:
            worker.ask(lib.context_cancel)
            self._retire(worker)
            worker.thread.join()


pool = Pool()
