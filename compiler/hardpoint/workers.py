"""Shares work between processes that already hold the model."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NoReturn, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
CAN_FORK = sys.platform == "linux"
_MOST_WORKERS = 8
_MOST_TASKS = 2000  # their numbers must fit in a pipe that nobody is reading yet


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _may_fork() -> bool:
    return CAN_FORK and cores() > 1 and threading.active_count() == 1


@contextmanager
def in_background(work: Callable[[], _Result], take: Callable[[_Result], object]) -> Iterator[None]:
    """For work that only saves time later: another process does it during the block, or nobody does."""
    child = _start(work) if _may_fork() else None
    try:
        yield
    finally:
        if child and not isinstance(report := _collect(*child), BaseException):
            take(report)


def shared_map(
    work: Callable[[_Item], _Result], items: Sequence[_Item], meanwhile: Callable[[], object] | None = None
) -> list[_Result]:
    """`[work(item) for item in items]`, on every core where the system can fork safely.

    Elsewhere it runs here: sending the model to a fresh process costs more than the work that it would take over.
    `meanwhile` is optional work for this process, done once the others have started.
    """
    count = min(cores(), _MOST_WORKERS, len(items))
    if count < 2 or not _may_fork():
        return [work(item) for item in items]
    size = -(-len(items) // _MOST_TASKS)
    tasks, filling = os.pipe()
    os.write(filling, b"".join(start.to_bytes(4) for start in range(0, len(items), size)))
    os.close(filling)

    def drain(packed: Callable[[_Result], Any]) -> dict[int, Any]:
        done = {}
        try:
            while (task := os.read(tasks, 4)) and parent in (os.getpid(), os.getppid()):
                for index in range(start := int.from_bytes(task), min(start + size, len(items))):
                    done[index] = packed(work(items[index]))
        finally:
            os.read(tasks, 4 * _MOST_TASKS)  # so that one failure stops them all
        return done

    parent = os.getpid()
    # Packing each result as it is made leaves little to do at the end, when the other processes have to wait.
    children = [_start(partial(drain, pickle.dumps)) for _ in range(count - 1)]
    try:
        if meanwhile:
            meanwhile()
        results = drain(lambda result: result)
    finally:
        os.read(tasks, 4 * _MOST_TASKS)
        reports = [_collect(*child) for child in children]
        os.close(tasks)
    for report in reports:
        if isinstance(report, BaseException):
            raise report
        results |= {index: pickle.loads(data) for index, data in report.items()}
    return [results[index] for index in range(len(items))]


def _start(drain: Callable[[], Any]) -> tuple[int, int]:
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        os.close(reading)
        _work_and_exit(drain, writing)
    os.close(writing)
    return pid, reading


def _work_and_exit(drain: Callable[[], Any], writing: int) -> NoReturn:
    try:
        try:
            report = drain()
        except BaseException as problem:
            report = problem
        with open(writing, "wb") as pipe:
            pickle.dump(report, pipe)
    finally:
        os._exit(0)


def _collect(pid: int, reading: int) -> Any:
    with open(reading, "rb") as pipe:
        data = pipe.read()
    os.waitpid(pid, 0)
    return pickle.loads(data) if data else ChildProcessError("a worker process was stopped")
