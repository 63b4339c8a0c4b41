"""Slugs, file names, loose matching of names, and suggestions."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from hardpoint.language.numbers import INVISIBLE

_APOSTROPHES = "'’‘ʼ`´"
_PLAIN_PUNCTUATION = str.maketrans(_APOSTROPHES + "“”‐‑–—−", "'" * len(_APOSTROPHES) + '""-----', INVISIBLE)
_LATIN_WITH_MARK = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
# Windows keeps the device names; the site keeps the rest.
_RESERVED = re.compile(r"con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|index|assets|chapters", re.IGNORECASE)
_STEM_BYTES = 100


@cache
def _bare(letter: str) -> str:
    found = _LATIN_WITH_MARK.fullmatch(unicodedata.name(letter, ""))
    return found[1].lower() if found else letter


def _lower_and_bare(text: str) -> str:
    """Other scripts keep their marks, which tell letters apart there."""
    letters = "".join(map(_bare, unicodedata.normalize("NFKC", text.translate(_PLAIN_PUNCTUATION)).lower()))
    return re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", letters)


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM" and not "\ufe00" <= character <= "\ufe0f"


def fold(text: str) -> str:
    """The form in which names are compared: no case, no Latin accents, plain punctuation, single spaces."""
    return " ".join((text.lower() if text.isascii() else _lower_and_bare(text).casefold()).split())


def slug(name: str) -> str:
    if name.isascii():
        return _NOT_ALPHANUMERIC.sub("-", name.lower().replace("'", "")).strip("-")
    letters = _lower_and_bare(name).replace("'", "")
    return "-".join("".join(c if _is_letter(c) else " " for c in letters).split())


def is_id(text: str) -> bool:
    """Letters and digits, with `-` or `_` between them."""
    return bool(text) and text == text.strip("-_") and all(c in "-_" or _is_letter(c) for c in text)


@lru_cache(maxsize=65_536)
def file_stem(id_: str) -> str:
    """A name for a file or folder that every disk takes. Different ids get different names."""
    if _RESERVED.fullmatch(id_):
        return id_ + "_"
    data = id_.encode()
    if len(data) > _STEM_BYTES:
        return f"{data[: _STEM_BYTES - 10].decode(errors='ignore')}-{zlib.crc32(data):08x}_"
    return id_


def key_form(key: str) -> str:
    """The form in which field names are compared: `Top Speed`, `top-speed` and `top_speed` are one."""
    return fold(key).replace(" ", "_").replace("-", "_")


def natural_order(text: str) -> list[tuple[int, str]]:
    """A sort key that puts `2-rules` before `10-tables`."""
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in re.split(r"(\d{1,18})", fold(text))]


def _words(text: str) -> str:
    return " ".join(sorted(re.findall(r"[^\W_]+", fold(text[:100]))))


class Suggester:
    """Finds the name that was meant. Only names that share letter triples are compared, so many misses stay quick."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {_words(name): name for name in sorted(names, reverse=True)}
        self._holders: dict[str, list[str]] = {}
        for words in self._names:
            for triple in self._triples(words):
                self._holders.setdefault(triple, []).append(words)

    @staticmethod
    def _triples(words: str) -> list[str]:
        padded = f"  {words} "
        return sorted({padded[i : i + 3] for i in range(len(padded) - 2)})

    def closest(self, typed: str) -> str | None:
        import difflib

        words = _words(typed)
        shared = dict.fromkeys(self._names if len(self._names) <= 40 else (), 0)
        for holders in sorted((self._holders.get(triple, []) for triple in self._triples(words)), key=len)[:12]:
            for name in holders[:60]:
                shared[name] = shared.get(name, 0) + 1
        likely = sorted(shared, key=lambda name: -shared[name])[: 40 if len(self._names) <= 40 else 6]
        found = difflib.get_close_matches(words, likely, 1, 0.66)
        found = found or [name for name in likely if len(words) > 3 and sorted(words) == sorted(name)]
        found = found or [name for name in likely if words and set(words.split()) < set(name.split())]
        return self._names[found[0]] if found else None


def closest(typed: str, names: Iterable[str]) -> str | None:
    return Suggester(names).closest(typed)


def listing(items: Sequence[object], joint: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short when it would be long."""
    words = [str(item) for item in items[:most]] + ([f"{len(items) - most} more"] if len(items) > most else [])
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def did_you_mean(typed: str, names: Iterable[str], otherwise: str = "") -> str | None:
    """A hint: the closest name, or else `otherwise` followed by all the names."""
    choices = list(names)
    if best := closest(typed, choices):
        return f'did you mean "{best}"?'
    return f"{otherwise} {listing(choices, most=24)}" if otherwise and choices else None


def quoted(text: object) -> str:
    """An author's value, short enough for a message."""
    line = " ".join(str(text)[:200].split())
    return f'"{line[:57]}..."' if len(line) > 60 else f'"{line}"'


def a(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"
