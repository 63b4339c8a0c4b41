"""`hardpoint serve`: rebuilds on every save, and tells the open pages."""

import errno
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from hardpoint import report
from hardpoint.commands.console import print_problems, project_folder
from hardpoint.commands.serve.http import Server
from hardpoint.commands.serve.preview import Preview
from hardpoint.diagnostics import Failure, UsageError
from hardpoint.library import LIBRARY, SOURCE_FOLDERS
from hardpoint.load.files import is_litter

_FIRST_PORT = 8000
_QUIET_MS = 15  # a save by rename is several events within this time


def run(args: Namespace) -> int:
    preview = Preview(project_folder(args.folder), args.gm)
    with _listen(preview, args.port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            for number, _ in enumerate(_saves(preview)):
                preview.rebuild()
                print_problems(preview.problems)
                if number == 0:
                    print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)")
                outcome = "Up to date" if preview.is_current else "Not updated"
                print(f"{outcome}: {report.tally(preview.problems)}.", flush=True)
        except KeyboardInterrupt:
            print(file=sys.stderr)
        finally:
            server.shutdown()
    return 0


def _listen(preview: Preview, port: int | None) -> Server:
    if port is not None and not 0 <= port < 65536:
        raise UsageError("--port takes a number up to 65535")
    for candidate in range(_FIRST_PORT, _FIRST_PORT + 50) if port is None else (port,):
        try:
            return Server(candidate, preview)
        except OSError as problem:
            if problem.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise Failure(f"port {port or _FIRST_PORT} is taken or not allowed; choose another with --port")


def _is_source(path: str, roots: list[Path]) -> bool:
    for root in roots:
        if Path(path).is_relative_to(root) and (parts := Path(path).relative_to(root).parts):
            is_read = parts[0] in SOURCE_FOLDERS or parts[0].lower().startswith("hardpoint.y")
            if is_read and not any(map(is_litter, parts)):
                return True
    return False


def _saves(preview: Preview) -> Iterator[None]:
    """Yields once the watch is on, so that no save is missed, and then after each change.

    Whole projects are watched, not files: editors replace files, and authors delete and restore folders.
    """
    while True:
        roots = preview.roots
        changes = watchfiles.watch(
            *(root for root in roots if root.is_dir() and (root == preview.root or root != LIBRARY)),
            watch_filter=lambda _, path, roots=roots: _is_source(path, roots),  # type: ignore[misc]
            step=_QUIET_MS,
            debounce=500,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for number, changed in enumerate(changes):
            if changed or number == 0:
                yield
            if preview.roots != roots:
                break
