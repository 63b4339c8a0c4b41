"""Keeps an author's words from being read as a tool's commands, and takes the markup out of HTML."""

import re
from collections.abc import Callable

from hardpoint.present import markup

# The word joiner has no width, and a pattern that it stands in no longer matches.
JOINER = "\u2060"

_WORDS = re.compile(r"(<[^>]*>)|[^<]+")
_BREAK = re.compile(r"</(?:p|h[1-6]|li|tr|pre|div)>|<br>|<hr>")
_ITEM = re.compile(r'<ol(?: start="\d+")?>\s*<li>|<li(?: value="(\d+)")?>')
_PRE = re.compile(r"<pre>.*?</pre>", re.DOTALL)


def in_words(html: str, change: Callable[[str], str]) -> str:
    """Changes the text between the tags."""
    return _WORDS.sub(lambda found: found[1] or change(found[0]), html)


def one_line(html: str) -> str:
    return markup.plain(_unmarked(html))


def lines(html: str) -> str:
    """Plain text, with a line for each paragraph, list item and table row."""
    html = _PRE.sub(lambda found: found[0].replace("\n", "<br>"), _unmarked(html))
    return "\n".join(filter(None, map(markup.plain, _BREAK.split(html))))


def _unmarked(html: str) -> str:
    """What tags alone would say becomes words."""
    if "<" not in html:
        return html
    html = markup.rewrite(html, image=lambda _, alt: alt) if "<img" in html else html
    if "<li" in html:
        html = _ITEM.sub(lambda found: f"<br>{found[1] or 1}. " if found[0] != "<li>" else "<br>• ", html)
    return re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", html) if "</t" in html else html
