"""Markdown with its links, embeds and images resolved."""

from pathlib import Path
from typing import NamedTuple

from hardpoint.diagnostics import Where


class Image(NamedTuple):
    name: str  # `pack/stem-hash.ext`: unique, stable and safe in a path or an address
    file: Path


class Mention(NamedTuple):
    """A link, an embed or an image in Markdown, resolved from the pack in which it was typed."""

    form: str  # link, embed or image
    typed: str
    label: str  # what it prints as
    ref: str = ""
    image: Image | None = None


class Prose(NamedTuple):
    parts: tuple[str | Mention, ...]
    where: Where

    def mentioned(self) -> list[Mention]:
        return [part for part in self.parts if not isinstance(part, str)]

    def embeds(self) -> list[Mention]:
        return [mention for mention in self.mentioned() if mention.form == "embed"]


Mentions = dict[str, Prose]  # Markdown -> its parts, for each text that has a link, an embed or an image


def mentioned(mentions: Mentions) -> list[Mention]:
    """The links, embeds and images of all the texts."""
    return [part for prose in mentions.values() for part in prose.parts if not isinstance(part, str)]


def showing(mentions: Mentions) -> list[Prose]:
    """The few texts that may have an embed or an image."""
    return [prose for text, prose in mentions.items() if "![" in text]
