"""Text for Roll20, where chat reads commands out of anything, and handouts keep only simple HTML."""

import re
from functools import lru_cache

from hardpoint.language.names import is_id
from hardpoint.present import markup
from hardpoint.present.inert import JOINER, defused, in_words, labelled, one_line

# Rolls, attributes, abilities, queries, templates, macros, links, chat's Markdown, and TableExport's own marks.
# Each choice starts with one plain character, which lets the search skip all others.
_LIVE = re.compile(
    r"\[|\*|`|@(?=\{)|%(?=\{)|\?(?=\{)|\{(?=\{)|\}|#(?=\S)|-(?=-)|<(?=[%\w/])|&(?=\{|#?\w)|\](?=\()|:(?=//)"
)
_LIVE_IN_PAGE = re.compile(r"\[|:(?=//)")
_WORD = re.compile(r"[A-Za-z0-9]+")
_PERCENT = re.compile(r"%(?=[0-9A-Fa-fu])")
_UNKNOWN = re.compile(r"<(?:/?(?:span|article|header|figure)\b[^>]*>|div data-field[^>]*>(?=<dt>))")
_TILES = {
    '<dl class="tiles">': "<p>",
    "</dd></div> </dl>": "</p>",
    "<dt>": "<b>",
    "</dt> <dd>": "</b> ",
    "</dd></div>": " ·",
}
# A kind's entries share most of their labels and values.
_remembered = lru_cache(maxsize=2048)


def inert(text: str) -> str:
    """One line that chat prints as it is."""
    return defused(_LIVE, " ".join(text.split()))


@_remembered
def chat_text(html: str) -> str:
    return inert(one_line(html))


def roll_name(text: str) -> str:
    """Letters, digits and hyphens, by which chat can call a table or an ability."""
    if text.isascii():
        return "-".join(_WORD.findall(text.replace("'", ""))) or "Roll"
    return "-".join("".join(c if is_id(c) else "" if c in "'’" else " " for c in text).split()) or "Roll"


def macro(title: str, rows: list[tuple[str, str]], whispered: bool) -> str:
    """A card in Roll20's default template. Each row is a label in plain text and a value that is ready for chat."""
    return f"{'/w gm ' * whispered}&{{template:default}} {{{{name={inert(title)}}}}}{_cells(tuple(rows))}"


@_remembered
def _cells(rows: tuple[tuple[str, str], ...]) -> str:
    cells: dict[str, str] = {}
    for label, value in rows:
        label = inert(label).replace("=", "＝")
        while label in cells or label == "name":
            label += JOINER
        cells[label] = value
    return "".join([f" {{{{{label}={value}}}}}" for label, value in cells.items()])


def page(html: str) -> str:
    """Links become their words, since a handout has no address until it is imported."""
    html = _UNKNOWN.sub("", labelled(html))
    if "data-ref" in html or "<img" in html:
        html = markup.rewrite(html, lambda _, label: label, image=lambda _, alt: f"<i>({alt})</i>" if alt else "")
    for old, new in _TILES.items():
        html = html.replace(old, new)
    if "[" in html or "://" in html:
        html = in_words(html, lambda words: defused(_LIVE_IN_PAGE, words))
    # Roll20 decodes percent escapes in these fields.
    return _PERCENT.sub("&#37;", html) if "%" in html else html
