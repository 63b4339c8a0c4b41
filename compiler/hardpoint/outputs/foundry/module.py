"""One game's module: the ids and addresses of its documents, and how text is written in them."""

import re
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple
from urllib.parse import quote

from hardpoint.model import Entry, Game, Pack
from hardpoint.present import markup
from hardpoint.present.credits import credit, credit_html
from hardpoint.present.inert import defused, in_words
from hardpoint.present.rolls import formula_of
from hardpoint.present.screen import Screen, entries_of

_ENRICHED = re.compile(r"\[(?=\[)|@(?=\w+\[)")
_MARKUP = re.compile(r"<(?=[A-Za-z/!?])|&(?=#?\w)|:(?=//)")


class Group(NamedTuple):
    """A type of document. Each has two compendiums: one for everybody, and one for the GM."""

    type: str
    collection: str
    children: str = ""

    def compendium(self, hidden: bool) -> str:
        return "gm-" * hidden + self.collection


JOURNAL = Group("JournalEntry", "journal", "pages")
TABLES = Group("RollTable", "tables", "results")
ACTORS = Group("Actor", "actors", "items")
ITEMS = Group("Item", "items")


def document_id(key: str) -> str:
    """It depends on nothing but the key, so a rebuild updates a document in place."""
    return blake2b(key.encode(), digest_size=8).hexdigest()


def module_id(pack: Pack) -> str:
    """Foundry takes only ASCII, and some disks ignore letter case."""
    plain = re.sub(r"[^a-z0-9_-]", "", pack.id.lower())[:60]
    return f"hardpoint-{plain}" if plain == pack.id else f"hardpoint_{plain}-{document_id(pack.id)[:8]}"


def unenriched(text: str) -> str:
    """Foundry finds rolls and links in any text, even in code."""
    return defused(_ENRICHED, text) if "[" in text else text


def inert(text: str) -> str:
    """Plain text that stays so when a system pastes it into HTML."""
    return defused(_MARKUP, unenriched(text))


class Module:
    def __init__(self, screen: Screen, game: Game) -> None:
        self.screen, self.game, self.id = screen, game, module_id(game.pack)
        self.entries = entries_of(game)
        self.say = screen.full.say(game.pack.language)
        self.credits = {pack: credit(pack) for pack in game.packs}
        self.pages = {e.ref: self.uuid(JOURNAL, e.ref in screen.hidden, e.ref) for e in self.entries}
        self.footers = {pack: self.enriched(credit_html(pack)) for pack in game.packs}

    def uuid(self, group: Group, hidden: bool, key: str) -> str:
        return f"Compendium.{self.id}.{group.compendium(hidden)}.{group.type}.{document_id(key)}"

    def image_path(self, name: str) -> str:
        return f"modules/{self.id}/images/{quote(name)}"

    def flags(self, entry: Entry) -> dict[str, Any]:
        """They stay with a document that is copied into a world."""
        return {self.id: {"ref": entry.ref, "credit": self.credits[entry.pack]}}

    def enriched(self, html: str) -> str:
        """The fragment's links and dice become Foundry's, and nothing else does."""
        if "[" in html or "://" in html:
            html = in_words(html, lambda words: unenriched(words).replace("://", "://<wbr>"))
        return markup.rewrite(html, self._link, _roll, self._image) if "<" in html else html

    def _link(self, ref: str, label: str) -> str:
        return _link(self.pages[ref], label.replace("<wbr>", "")) if ref in self.pages else label

    def page_link(self, entry: Entry) -> str:
        return plain_link(self.pages[entry.ref], entry.name)

    def _image(self, name: str, alt: str) -> str:
        return f'<img src="{self.image_path(name)}" alt="{alt}">'


def plain_link(uuid: str, label: str) -> str:
    return _link(uuid, unenriched(markup.escape(label)))


def _link(uuid: str, label_html: str) -> str:
    """In a span, since Foundry matches within one run of text, and neighbouring brackets would join in."""
    return f"<span>@UUID[{uuid}]{{{label_html.replace('}', '｝')}}}</span>"


@lru_cache(maxsize=1024)
def _roll(text_html: str) -> str:
    dice = formula_of(text_html)
    return f"<span>[[/r {dice}]]{{{text_html}}}</span>" if dice else text_html
