"""A worker: answers the build's requests on its standard streams, and stops when the build does."""

import os
import pickle
import queue
import shutil
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO


def _listen(source: BinaryIO, requests: queue.SimpleQueue[Any], folder: Path) -> None:
    """The pipe closes however the build ends, even if it is killed."""
    try:
        while True:
            requests.put(pickle.load(source))
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)


def _hide_installed_fonts(folder: Path) -> None:
    (folder / "fonts.conf").write_text("<fontconfig/>")
    os.environ["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    warnings.filterwarnings("ignore", "No fonts configured")


def _answerer() -> Callable[[tuple[Any, ...]], tuple[str, Any]]:
    try:
        from hardpoint.outputs.pdf.engine import typeset
    except OSError:
        return lambda _: ("no-library", None)

    def answer(request: tuple[Any, ...]) -> tuple[str, Any]:
        try:
            return "done", getattr(typeset, request[0])(*request[1:])
        except Exception as problem:
            return "failed", f"{type(problem).__name__}: {problem}"

    return answer


def main(folder: Path) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # WeasyPrint prints advice of its own
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests, folder), daemon=True).start()
    tempfile.tempdir = str(folder)
    _hide_installed_fonts(folder)
    answer = _answerer()
    while True:
        pickle.dump(answer(requests.get()), replies)
        replies.flush()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
