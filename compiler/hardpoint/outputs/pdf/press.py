"""Gets strips from the cache, or else from worker processes.

Workers are fresh interpreters on every system, so the build itself never imports WeasyPrint.
"""

import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self

from hardpoint import limits
from hardpoint.cache import Cache
from hardpoint.diagnostics import Failure
from hardpoint.workers import cores

_MOST_WORKERS = 8
_WORTH_A_WORKER = 20  # requests that take about as long as starting one
_AHEAD = 2 * _MOST_WORKERS  # requests that may be waiting, or done and not yet taken
_LONG = 150  # requests that take long enough to show progress
_INSTALL = {
    "darwin": "run `brew install pango`",
    "win32": "install MSYS2 from msys2.org, and in its shell run `pacman -S mingw-w64-x86_64-pango`",
    "linux": "run `sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` (on Fedora, "
    "`sudo dnf install pango`)",
}

Request = tuple[Any, ...]  # the name of a function in `engine.typeset`, and its arguments


class LayoutError(Exception):
    def __init__(self, cause: str, key: str) -> None:
        super().__init__(cause)
        self.key = key


class _Worker:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="hardpoint-", ignore_cleanup_errors=True)
        # -P keeps the current folder, which may be a stranger's project, from being searched for modules.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.engine", self._folder.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0", "SOURCE_DATE_EPOCH": "0"},
        )

    def ask(self, key: str, request: Request) -> bytes:
        assert self._process.stdin and self._process.stdout
        timer = threading.Timer(limits.LAYOUT_SECONDS, self._process.kill)
        timer.start()
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            status, answer = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            timer.join(0.2)
            late = f"it took more than {limits.LAYOUT_SECONDS} seconds"
            raise LayoutError("the layout process stopped" if timer.is_alive() else late, key) from None
        finally:
            timer.cancel()
            timer.join()
        if status == "no-library":
            step = _INSTALL.get(sys.platform, "install it with your package manager")
            raise Failure(f"the handbook needs the Pango library, which cannot be loaded; {step}, then build again")
        if status == "failed":
            raise LayoutError(answer[:300], key)
        return bytes(answer)

    def stop(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.stop()
        with suppress(OSError), self._process:
            pass
        self._folder.cleanup()


class Press:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.close()

    def warm_up(self) -> None:
        """Lets one worker load while the build is still writing the book."""
        self._workers = self._workers or [_Worker()]

    def results(
        self, requests: dict[str, Request], progress: Callable[[int, int], None] | None = None
    ) -> Iterator[tuple[str, bytes]]:
        """Each request's key, which is a digest of all that it depends on, with its result."""
        missing = []
        for key in requests:
            if (found := self._cache.get(key)) is None:
                missing.append(key)
            else:
                yield key, found
        for done, (key, made) in enumerate(self._make(missing, requests), 1):
            self._cache.put(key, made)
            if progress and len(missing) >= _LONG:
                progress(done, len(missing))
            yield key, made

    def _make(self, keys: Sequence[str], requests: dict[str, Request]) -> Iterator[tuple[str, bytes]]:
        if not keys:
            return
        while len(self._workers) < min(cores(), _MOST_WORKERS, 1 + len(keys) // _WORTH_A_WORKER):
            self._workers.append(_Worker())
        idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
        for worker in self._workers:
            idle.put(worker)

        def make(key: str) -> tuple[str, bytes]:
            worker = idle.get()
            try:
                return key, worker.ask(key, requests[key])
            finally:
                idle.put(worker)

        asked: deque[Future[tuple[str, bytes]]] = deque()
        with ThreadPoolExecutor(len(self._workers)) as pool:
            try:
                for key in keys:
                    asked.append(pool.submit(make, key))
                    if len(asked) > _AHEAD:
                        yield asked.popleft().result()
                yield from (future.result() for future in asked)
            except BaseException:
                pool.shutdown(wait=False, cancel_futures=True)
                for worker in self._workers:
                    worker.stop()
                raise
