"""The three things in an entry's HTML that each output writes its own way: links, dice and images."""

import re
from collections.abc import Callable
from functools import cache
from html import unescape

from hardpoint.model import Entry, Image
from hardpoint.present.urls import IMAGES, ROOT, entry_url, image_url

_SPECIAL = re.compile(
    r'<a class="ref" href="[^"]*" data-ref="(?P<ref>[^"]*)">(?P<label>.*?)</a>'
    r'|<span class="dice">(?P<dice>[^<]*)</span>'
    rf'|<img src="{re.escape(ROOT + IMAGES)}(?P<image>[^"]*)" alt="(?P<alt>[^"]*)"[^>]*>',
    re.DOTALL,
)
_HEADING = re.compile(r"<(h[1-6]|/h[1-6])(?=[ >])")
_DICE = re.compile(r'<span class="dice">([^<]*)</span>')
_IN_WORDS = re.compile(r"</?(?:a|b|i|em|strong|s|code|var)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def link(entry: Entry, label_html: str) -> str:
    return f'<a class="ref" href="{ROOT}{entry_url(entry)}" data-ref="{entry.ref}">{label_html}</a>'


def dice(text_html: str) -> str:
    return f'<span class="dice">{text_html}</span>'


def image(picture: Image, alt: str) -> str:
    return f'<img src="{ROOT}{image_url(picture)}" alt="{escape(alt)}" loading="lazy">'


def rewrite(
    html: str,
    link: Callable[[str, str], str] | None = None,
    dice: Callable[[str], str] | None = None,
    image: Callable[[str, str], str] | None = None,
) -> str:
    """Replaces each link(ref, label), dice(text) and image(name, alt). Their arguments and results are HTML."""

    def replace(found: re.Match[str]) -> str:
        if found["ref"] is not None:
            return link(found["ref"], found["label"]) if link else found[0]
        if found["dice"] is not None:
            return dice(found["dice"]) if dice else found[0]
        return image(found["image"], found["alt"]) if image else found[0]

    return _SPECIAL.sub(replace, html)


def shift_headings(html: str, by: int) -> str:
    pieces = _HEADING.split(html)
    pieces[1::2] = map(_shifted(by).__getitem__, pieces[1::2])
    return "".join(pieces)


@cache
def _shifted(by: int) -> dict[str, str]:
    return {f"{end}h{n}": f"<{end}h{max(1, min(6, n + by))}" for n in range(1, 7) for end in ("", "/")}


def top_heading(html: str) -> int:
    return min((int(tag[-1]) for tag in _HEADING.findall(html)), default=0)


def plain(html: str) -> str:
    """The words alone, on one line."""
    return " ".join(unescape(_TAG.sub(" ", _IN_WORDS.sub("", "".join(_DICE.split(html))))).split())
