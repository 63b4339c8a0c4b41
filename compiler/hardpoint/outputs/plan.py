"""What an output is given, and what it hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hardpoint.cache import Cache
from hardpoint.diagnostics import Diagnostic
from hardpoint.model import Edition, Entry
from hardpoint.present.presenter import Presenter

Content = bytes | str | Path  # a Path is a file to copy
Batch = dict[str, Callable[[], Content]]


def as_bytes(content: Content) -> bytes:
    if isinstance(content, str):
        return content.encode()
    return content if isinstance(content, bytes) else content.read_bytes()


class Download(NamedTuple):
    """A file that the site offers to its readers."""

    game: str  # the id of its Game's pack; empty for one that covers them all
    label: str  # in English; the site translates it
    path: str  # inside the output folder


@dataclass
class Job:
    edition: Edition
    presenter: Presenter
    cache: Cache
    stamp: str  # changes whenever any input does
    progress: Callable[[str, int, int], None]  # what, done, of how many
    problems: list[Diagnostic] = field(default_factory=list)  # for an output's warnings; it raises Failure for errors
    downloads: list[Download] = field(default_factory=list)  # of the outputs planned so far; the site comes last
    live: bool = False  # for `serve`


class Plan(NamedTuple):
    """Files by their path inside the output folder, such as `json/index.json`.

    A file is made only when it is called for. The files of one batch are made in order by one process, so they can
    share work, and different batches may be made by different processes.
    """

    batches: list[Batch]
    downloads: tuple[Download, ...] = ()
    copies: tuple[tuple[str, str], ...] = ()  # (path, the path of another output's file that it repeats)
    # Batches that show only these entries in full, and of others only the names. A rebuild may leave them be.
    shows: tuple[tuple[Batch, tuple[Entry, ...]], ...] = ()
