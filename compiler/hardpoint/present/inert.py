"""Keeps an author's words from being read as a tool's commands, and takes the markup out of HTML."""

import re
from collections.abc import Callable

from hardpoint.present import markup

# The word joiner has no width, and a pattern that it stands in no longer matches.
JOINER = "\u2060"

_WORDS = re.compile(r"(<[^>]*>)|[^<]+")
_BREAK = re.compile(r"</(?:p|h[1-6]|li|tr|pre|div)>|<br>|<hr>")
_ITEM = re.compile(r'<ol(?: start="\d+")?>\s*<li>|<li(?: value="(\d+)")?>')
_STYLED = re.compile('class="(?!ref"|dice")')  # most text has only links and dice, and is spared the other searches
_BESIDE = re.compile(r'</span>\s+(?=<span class="(?:fact|item-text|mark|tag|entry-parent))')
_NAME = re.compile(r'(<b class="item-name">[^<]*+(?:<(?!/b>)[^<]*+)*+)(?<![.:!?…])</b> (?!<span class="fact">)')
_LABEL = re.compile(r'<span class="label">([^<]*)</span>')
_UNENDED = re.compile(r'(\w(?:</\w+>)*) <span class="then">')
_CHANCE = re.compile(r'<small class="chance">([^<]*)</small>')
_ROW_NOTE = re.compile(r'<span class="row-note">(.*?)</span></td>')
_PRE = re.compile(r"<pre>.*?</pre>", re.DOTALL)


def defused(live: re.Pattern[str], text: str) -> str:
    """With a joiner after each match."""
    return live.sub(_joined, text)


def _joined(found: re.Match[str]) -> str:
    return found[0] + JOINER


def in_words(html: str, change: Callable[[str], str]) -> str:
    """Changes the text between the tags."""
    return _WORDS.sub(lambda found: found[1] or change(found[0]), html)


def punctuated(html: str) -> str:
    """For tools with no stylesheet: what the site sets apart by its look is set apart by punctuation."""
    if not _STYLED.search(html):
        return html
    html = _BESIDE.sub("</span> · ", html)
    if '"item-name"' in html:
        html = _NAME.sub(lambda found: f"{found[1]}:</b> ", html)
    if '"then"' in html:
        html = _UNENDED.sub(r'\1. <span class="then">', html)
    if '"chance"' in html:
        html = _CHANCE.sub(lambda found: f"({found[1]})", html)
    return _ROW_NOTE.sub(r"<i>(\1)</i></td>", html) if '"row-note"' in html else html


def labelled(html: str) -> str:
    """Punctuated, with labels in italics."""
    return _LABEL.sub(lambda found: f"<i>{found[1]}</i>", punctuated(html)) if _STYLED.search(html) else html


def one_line(html: str) -> str:
    return markup.plain(_unmarked(html))


def lines(html: str) -> str:
    """Plain text, with a line for each paragraph, list item and table row."""
    if "<" not in html:
        return markup.plain(html)
    html = _PRE.sub(lambda found: found[0].replace("\n", "<br>"), _unmarked(html))
    return "\n".join(filter(None, map(markup.plain, _BREAK.split(html))))


def _unmarked(html: str) -> str:
    """What tags alone would say becomes words."""
    if "<" not in html:
        return html
    html = punctuated(markup.rewrite(html, image=lambda _, alt: alt) if "<img" in html else html)
    if "<li" in html:
        html = _ITEM.sub(lambda found: f"<br>{found[1] or 1}. " if found[0] != "<li>" else "<br>• ", html)
    return re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", html) if "</t" in html else html
