"""Moves staged files into place. A file is removed only if it is what the record says it is."""

import os
from contextlib import suppress
from pathlib import Path

from hardpoint.diagnostics import Failure
from hardpoint.publish.record import Hashes, hash_file


def check_way(out: Path, changed: list[str], recorded: Hashes) -> None:
    """Finds what would stop a file from being moved into place, before any is."""
    folders = {folder: (out / folder).exists() for folder in {path.rpartition("/")[0] for path in changed}}
    for folder in folders:
        if _is_linked(out, folder):
            raise Failure(f"{out / folder} is a link to somewhere else, so nothing is written there; remove it")
        if blocker := next((p for p in (out / folder, *(out / folder).parents) if p.is_file()), None):
            raise Failure(f"{blocker} is a file, where the build needs a folder; move it away")
    for path in (path for path in changed if folders[path.rpartition("/")[0]] and os.path.lexists(out / path)):
        if (out / path).is_dir() or (path not in recorded and path.casefold() not in _folded(recorded)):
            raise Failure(f"{out / path} was not written by a build, and would be replaced; move it away")
        if path.endswith((".pdf", ".zip", ".csv")) and not (out / path).is_symlink():
            os.close(os.open(out / path, os.O_WRONLY))  # viewers and spreadsheets lock these


def remove_stale(out: Path, stale: list[str], recorded: Hashes) -> None:
    for path in stale:
        if not _is_linked(out, path.rpartition("/")[0]) and _is_ours(out / path, recorded[path]):
            (out / path).unlink()
            with suppress(OSError):
                os.removedirs((out / path).parent)


def move_in(out: Path, stage: Path, changed: list[str]) -> None:
    """A folder that is new moves whole."""
    moved: set[str] = set()
    for path in changed:
        folder = path.rpartition("/")[0]
        if folder in moved:
            continue
        steps = path.split("/")
        prefixes = ["/".join(steps[:length]) for length in range(1, len(steps) + 1)]
        if not moved.intersection(prefixes):
            new = next((prefix for prefix in prefixes if not os.path.exists(f"{out}/{prefix}")), path)
            os.replace(f"{stage}/{new}", f"{out}/{new}")
            moved.add(new)
            if new == path:
                continue
        moved.add(folder)


def _is_ours(path: Path, hashes: str) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.is_symlink() and hash_file(path) in hashes.split()
    return False


def _is_linked(out: Path, folder: str) -> bool:
    return os.path.realpath(out / folder) != str(out / folder)


def _folded(recorded: Hashes) -> set[str]:
    """On some disks a page whose name only changed its case is the same file."""
    return {path.casefold() for path in recorded}
