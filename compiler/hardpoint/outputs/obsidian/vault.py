"""Where each note is, and how YAML is written in one."""

import re
from functools import lru_cache
from itertools import starmap
from typing import Any
from unicodedata import normalize

import orjson

from hardpoint.language.names import file_stem
from hardpoint.load.cells import in_quotes
from hardpoint.model import Edition, Game
from hardpoint.outputs.bundle import Namer
from hardpoint.outputs.obsidian.markdown import Converter
from hardpoint.present.urls import IMAGES

# What a disk refuses, what ends a link, and what Dice Roller takes out of a path or decodes in it.
_UNFIT = re.compile(r"[\\/:*?\"<>|#^\[\]()%`$\x00-\x1f]")
_BARE = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)\Z)[^\W\d_][\w '’.,/()+-]*(?<! )")
LAYOUTS, PICTURES = "layouts", "images"


def note_name(name: str) -> str:
    """As near to the name as a file's can be."""
    stem, dot, rest = " ".join(_UNFIT.sub(" ", normalize("NFC", name)).split()).strip(". ").partition(".")
    # Windows refuses a device's name before any dot.
    return file_stem((file_stem(stem) if dot else stem) + dot + rest)


class Vault:
    """A folder for each game, and in it one for each chapter. Links give whole paths, since names repeat."""

    def __init__(self, edition: Edition) -> None:
        self.notes: dict[str, str] = {}
        self.folders: dict[str, str] = {}
        games = Namer()
        for game in edition.games:
            self.folders[game.pack.id] = top = games.take(note_name(game.pack.name) or file_stem(game.pack.id))
            chapters = Namer([LAYOUTS, PICTURES])
            for chapter in game.chapters:
                folder, namer = chapters.take(note_name(chapter.title) or chapter.slug), Namer()
                for entry in sorted(chapter.entries, key=lambda entry: entry.secret):
                    name = note_name(entry.name) or file_stem(entry.id)
                    name = namer.take(name, f"{name} - {entry.kind.name}", f"{name} - {file_stem(entry.pack.id)}")
                    self.notes[entry.ref] = f"{top}/{folder}/{name}"

    def converter(self, game: Game) -> Converter:
        top = self.folders[game.pack.id]
        return Converter(self.notes.get, lambda address: f"{top}/{PICTURES}/{address.partition(IMAGES)[2]}")


def _scalar(value: Any) -> str:
    if isinstance(value, str):
        return value if _BARE.fullmatch(value) else in_quotes(value)
    return orjson.dumps(value).decode()


_key = lru_cache(maxsize=1024)(_scalar)


@lru_cache(maxsize=4096, typed=True)  # a kind's entries share most of their lines
def _line(key: str, value: Any) -> str:
    return f"{_key(key)}: {_scalar(value)}\n"


def yaml(values: dict[str, Any]) -> str:
    """Scalars, and lists of scalars or of flat mappings. No brackets, which Fantasy Statblocks takes for links."""
    lines = []
    for key, value in values.items():
        if not isinstance(value, list):
            lines.append(_line(key, value))
            continue
        lines.append(f"{_key(key)}:\n")
        for item in value:
            lines += (
                "  - ",
                "    ".join(starmap(_line, item.items())) if isinstance(item, dict) else f"{_scalar(item)}\n",
            )
    return "".join(lines)
