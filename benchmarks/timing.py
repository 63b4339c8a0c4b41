"""Whole-process times and peak memory, with the contenders taking turns."""

import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

BIN = Path(sys.executable).parent
REPO = Path(__file__).resolve().parents[1]
HARDPOINT = str(BIN / "hardpoint")

Command = Sequence[str | Path]


class Contender(NamedTuple):
    commands: Sequence[Command]  # run in turn, and timed together
    folder: Path
    prepare: Callable[[], object] = lambda: None  # before each run, and not timed
    status: int = 0


class Memory(NamedTuple):
    """Peaks, in MB."""

    total: float  # of all its processes at once, with shared pages counted once
    largest: float  # of any one process


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def _start(command: Command, folder: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _finish(process: subprocess.Popen[bytes], contender: Contender) -> None:
    if process.wait() != contender.status:
        raise RuntimeError(f"{process.args!r} in {contender.folder} exited with {process.returncode}")


def seconds(contender: Contender) -> float:
    contender.prepare()
    start = time.perf_counter()
    for command in contender.commands:
        _finish(_start(command, contender.folder), contender)
    return time.perf_counter() - start


def medians(contenders: dict[str, Contender], rounds: int) -> dict[str, float]:
    times = [{name: seconds(contender) for name, contender in contenders.items()} for _ in range(rounds)]
    return {name: statistics.median(found[name] for found in times) for name in contenders}


def memory(contender: Contender) -> Memory:
    """A run of its own, since watching a process slows it."""
    contender.prepare()
    total = largest = 0
    for command in contender.commands:
        process = _start(command, contender.folder)
        while process.poll() is None:
            with suppress(psutil.Error):
                top = psutil.Process(process.pid)
                sizes = [member.memory_full_info() for member in (top, *top.children(recursive=True))]
                total = max(total, sum(getattr(size, "pss", size.rss) for size in sizes))
                largest = max(largest, *(size.rss for size in sizes))
            time.sleep(0.02)
        _finish(process, contender)
    return Memory(total / 1e6, largest / 1e6)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is printed as soon as it is known."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
