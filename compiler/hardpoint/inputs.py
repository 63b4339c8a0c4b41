"""Everything that a build reads, for telling whether any of it has changed."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from hardpoint import __version__
from hardpoint.cache import digest

SOURCE_FOLDERS = ("content", "schemas", "site_templates")


def _files(folder: str) -> Iterator[os.DirEntry[str]]:
    try:
        found = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in found:
        if entry.is_dir(follow_symlinks=False):
            yield from _files(entry.path)
        elif entry.is_file(follow_symlinks=False) and not entry.name.startswith("."):
            yield entry


def content_stamp(settings: Path, folders: Iterable[Path]) -> str:
    """The same on every machine for the same files."""
    parts: list[bytes | str] = [__version__, settings.read_bytes() if settings.is_file() else b""]
    for folder in folders:
        for file in _files(str(folder)):
            if os.access(file, os.R_OK):
                parts += Path(file).relative_to(folder).as_posix(), digest(Path(file).read_bytes())
    return digest(*parts)
