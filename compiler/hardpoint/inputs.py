"""Everything that a build reads, for telling whether any of it has changed."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from hardpoint import __version__
from hardpoint.cache import checksum, digest

# Other hidden files count, since a $ref, a picture or a template may name one.
_NEVER_READ = re.compile(r"__pycache__|\.git|\.DS_Store|\.[_#].*|\..*\.(?:sw.|tmp)")


def _below(folder: str) -> Iterator[os.DirEntry[str]]:
    """In a fixed order, and without following links."""
    try:
        found = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in found:
        if _NEVER_READ.fullmatch(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _below(entry.path)
        else:
            yield entry


def _fingerprint(path: str) -> str:
    try:
        if os.path.islink(path):
            return os.readlink(path)
        if not os.path.isfile(path):
            return ""
        with open(path, "rb", buffering=0) as file:
            return checksum(file.read())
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


class FileStates(dict[str, str]):
    """By path inside a folder, what changes when a file is written, replaced or removed. Each is looked up once."""

    def __init__(self, folder: Path | str) -> None:
        self._folder = os.path.join(folder, "")

    def __missing__(self, path: str) -> str:
        try:
            state = os.lstat(self._folder + path)
        except OSError:
            return ""
        return self.setdefault(path, f"{state.st_size} {state.st_mtime_ns} {state.st_ctime_ns} {state.st_ino}")

    def stamp(self, paths: Iterable[str]) -> str:
        return checksum("\n".join(map(self.__getitem__, paths)).encode())


@cache
def tool_stamp() -> str:
    """Changes with the compiler's own code, which a version number does not in a checkout."""
    return FileStates("").stamp(file.path for file in _below(os.path.dirname(__file__)))
