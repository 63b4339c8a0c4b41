"""Everything that a build reads, for telling whether any of it has changed."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from hardpoint import __version__
from hardpoint.cache import digest


def _below(folder: str) -> Iterator[os.DirEntry[str]]:
    """In a fixed order, and without following links."""
    try:
        found = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in found:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _below(entry.path)
        else:
            yield entry


def _fingerprint(path: str) -> str:
    try:
        if os.path.islink(path):
            return os.readlink(path)
        return digest(Path(path).read_bytes()) if os.path.isfile(path) else ""
    except OSError:
        return ""


def content_stamp(project: Path, folders: Iterable[Path]) -> str:
    """Of the project's settings and these folders. The same files give the same stamp on every machine."""
    parts = [__version__]
    for path in sorted(project.glob("[Hh]ardpoint.*")):
        parts += path.name, _fingerprint(os.path.realpath(path))
    for folder in map(str, folders):
        for file in () if os.path.islink(folder) else _below(folder):
            parts += file.path[len(folder) :].replace(os.sep, "/"), _fingerprint(file.path)
        parts.append("")
    return digest(*parts)


def file_states(paths: Iterable[str]) -> str:
    """Changes when any of these files is written, replaced or removed. Quicker than reading them."""
    states = []
    for path in paths:
        try:
            state = os.lstat(path)
            states.append(f"{state.st_size} {state.st_mtime_ns} {state.st_ctime_ns} {state.st_ino}")
        except OSError:
            states.append("")
    return digest("\n".join(states))


@cache
def tool_stamp() -> str:
    """Changes with the compiler's own code, which a version number does not in a checkout."""
    return file_states(file.path for file in _below(os.path.dirname(__file__)))
