"""A worker: answers the build's requests on its standard streams, and stops when the build does."""

import os
import pickle
import queue
import shutil
import sys
import tempfile
import threading
import traceback
import warnings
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


def _answer(request: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        from hardpoint.outputs.pdf.engine import typeset
    except OSError as problem:
        return "no-library", str(problem)
    try:
        action, *arguments = request
        return "done", getattr(typeset, action)(*arguments)
    except Exception:
        return "failed", traceback.format_exc(limit=-1)


def main(folder: Path) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # WeasyPrint prints advice of its own
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests, folder), daemon=True).start()
    tempfile.tempdir = str(folder)
    _hide_installed_fonts(folder)
    while True:
        pickle.dump(_answer(requests.get()), replies)
        replies.flush()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
