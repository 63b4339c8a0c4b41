"""Markdown becomes HTML. Raw HTML stays text, and game notation is not mistaken for markup."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from hardpoint.language.dice import IN_TEXT, DiceError, parse_dice
from hardpoint.language.links import CODE
from hardpoint.language.scanning import Scanner, has_any
from hardpoint.model import Mention
from hardpoint.present import markup

# Unicode keeps these two for a program's own use. They hold a mention's place while the Markdown is read.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_HELD = re.compile(rf"{_OPEN}(\d+){_CLOSE}")
# CommonMark wants a space beside **「these」**, which Japanese and Chinese never have. This stands in as a letter.
_FILLER = "\ufdd2"
_WIDE_MARK = "[、。〈-】！（），：；？]"
_HAS_WIDE_MARK = re.compile(_WIDE_MARK).search
_TIGHT_EMPHASIS = rf"(?<={_WIDE_MARK})(?=\*{{1,3}}\w)|(?:(?<=\w\*)|(?<=\w\*\*))(?={_WIDE_MARK})"
_INLINE_MARKUP = "*_`\\~[<"
_NOT_IN_PARAGRAPHS = "|\t\r\0"
_BLOCK_MARKUP = re.compile(r"\n(?:(?<=[^\S\n]\n)|[-+=#>:]|[^\S\n]|\d+[.)]|```|~~~|\*(?: |\n|$)|[*_][*_ ]*+(?:\n|$))")
_NOTATION = Scanner(
    rf"\\.|{CODE}"
    r"|(?P<times>(?<=[0-9])\*(?=[\w(])|(?<=[\w)])\*(?=[0-9(])|(?<=\w)\*(?=\w+(?![\w*])))"  # 4*rank
    r"|(?P<power>(?<=[0-9])\*\*(?=[0-9]))"
    r"|(?P<line>^(?:[-+>#]|\* *$|==? *$))",
    first="\\`*",
)
_SIGN = re.compile(r"\+ d?\d|>(?:=| ?\d)|# of\b|(?:[-+*]|--|==?) *(?:\n|$)")  # + 1 size, > 10 paces
_ADDRESS = re.compile(r"(?:https?|mailto|tel):|[#/.]|[\w./-]+\.(?:html?|pdf)(?:#|$)", re.IGNORECASE)
_DICE = re.compile(IN_TEXT)
_MAY_HAVE_DICE = re.compile(r"d[0-9%]")  # for text with every D lowered: one fixed letter is quick to search for
_NOT_TEXT = re.compile(r"(<code\b.*?</code>|<a .*?</a>|<[^>]*>)", re.DOTALL)
_LINK = re.compile(r"<a .*?</a>", re.DOTALL)
_BLANK_LINES = re.compile("\n\n+")
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    # The rules that are off would drop or change what was typed. Images are mentions, found before this.
    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
    parser.disable(["code", "reference", "entity", "image"])

    def numbered_as_typed(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> Any:
        token = tokens[index]
        if token.info and int(token.info) != 1:
            token.attrSet("value", int(token.info))
        return renderer.renderToken(tokens, index, options, env)

    # Anything else, as in Blast [3](1/day), is notation.
    parser.validateLink = lambda url: bool(_ADDRESS.match(url))  # type: ignore[method-assign]
    parser.add_render_rule("list_item_open", numbered_as_typed)
    return parser


def _is_paragraphs(source: str) -> bool:
    return not (has_any(source, _NOT_IN_PARAGRAPHS) or _BLOCK_MARKUP.search("\n" + source))


def _is_sign(source: str, start: int) -> bool:
    """Whether the mark that starts this line is arithmetic. `- 2 to hit` is, unless a list goes on round it."""
    if _SIGN.match(source, start):
        return True
    marker = source[start : start + 2]
    if not (marker == "+ " or (marker == "- " and source[start + 2 : start + 3].isdecimal())):
        return False
    # The nearest lines that are neither blank nor indented.
    before = re.split(r"\n(?=\S)", source[max(0, start - 1000) : start])[-1]
    after = re.search(r"\n(\S.?)", source[start : start + 1000])
    return not (before.startswith(marker) or before.rstrip().endswith(":") or (after and after[1] == marker))


def _kept_as_typed(found: re.Match[str]) -> str:
    if found["times"] or found["power"]:
        return "\\*" * len(found[0])
    return f"\\{found[0]}" if found["line"] and _is_sign(found.string, found.start()) else found[0]


def parsed(source: str, inline: bool) -> str:
    source = _NOTATION.sub(_kept_as_typed, source)
    source = re.sub(_TIGHT_EMPHASIS, _FILLER, source) if "*" in source and _HAS_WIDE_MARK(source) else source
    html: str = _parser().renderInline(source) if inline else _parser().render(source).rstrip("\n")
    html = html.replace(_FILLER, "")
    if "<table>" in html:
        html = html.replace("<table>", '<div class="table-box"><table>').replace("</table>", "</table></div>")
    return markup.shift_headings(html, 3 - level) if (level := markup.top_heading(html)) else html


def _rollable(found: re.Match[str]) -> str:
    try:
        parse_dice(found[0])
    except DiceError:
        return found[0]
    return markup.dice(found[0])


def with_dice(html: str) -> str:
    """Marks the dice in escaped text."""
    pieces: list[str] = []
    position = 0
    for letter in _MAY_HAVE_DICE.finditer(html.replace("D", "d")):
        count = html[max(0, letter.start() - 3) : letter.start()]
        start = letter.start() - len(count) + len(count.rstrip("0123456789"))
        if start >= position and (found := _DICE.match(html, start)):
            pieces += html[position:start], _rollable(found)
            position = found.end()
    return "".join(pieces) + html[position:] if pieces else html


def _to_html(source: str, inline: bool) -> str:
    source = source.strip()
    if not _is_paragraphs(source):
        return with_dice_between_tags(parsed(source, inline))
    # Most text is only paragraphs, and most of those have no markup, so the parser is spared.
    paragraphs = [
        with_dice_between_tags(parsed(text, True)) if has_any(text, _INLINE_MARKUP) else with_dice(markup.escape(text))
        for text in (_BLANK_LINES.split(source) if "\n\n" in source else (source,))
    ]
    return paragraphs[0] if inline or not source else "<p>" + "</p>\n<p>".join(paragraphs) + "</p>"


# Phrases are short, and the rows of a whole run of tables are asked for again when their rolling data is made.
_phrase = lru_cache(maxsize=20_000)(partial(_to_html, inline=True))
_blocks = lru_cache(maxsize=1024)(partial(_to_html, inline=False))


def _html(source: str, inline: bool) -> str:
    return _phrase(source) if inline and "\n" not in source.strip() else _blocks(source)


def with_dice_between_tags(html: str) -> str:
    if not _MAY_HAVE_DICE.search(html.replace("D", "d")):
        return html
    return "".join([piece if index % 2 else with_dice(piece) for index, piece in enumerate(_NOT_TEXT.split(html))])


def render(parts: Sequence[str | Mention], show: Callable[[Mention], str], inline: bool = False) -> str:
    """With `inline`, one line is read as a phrase, with no paragraph round it and no list or heading in it."""
    if len(parts) == 1 and isinstance(parts[0], str):
        return _html(parts[0], inline)
    mentions = {str(i): part for i, part in enumerate(parts) if not isinstance(part, str)}
    held = [p.replace(_OPEN, "") if isinstance(p, str) else f"{_OPEN}{i}{_CLOSE}" for i, p in enumerate(parts)]
    source = "".join(held)
    html = _html(source, inline)
    if embeds := {number for number, mention in mentions.items() if mention.form == "embed"}:
        html = _PARAGRAPH.sub(lambda paragraph: _around_embeds(paragraph[1], embeds), html)
    if "<a " in html:
        html = _LINK.sub(lambda link: _only_words(link[0], mentions), html)
    pieces = _HELD.split(html)
    pieces[1::2] = [show(mentions[number]) for number in pieces[1::2]]
    return "".join(pieces)


def _only_words(link: str, mentions: dict[str, Mention]) -> str:
    """Nothing else can stand inside another link."""
    return _HELD.sub(lambda found: markup.escape(mentions[found[1]].label), link)


def _around_embeds(paragraph: str, embeds: set[str]) -> str:
    """An embed is a block, so the paragraph ends before it and starts again after it."""
    marked = _HELD.sub(lambda found: f"</p>{found[0]}<p>" if found[1] in embeds else found[0], paragraph)
    return re.sub(r"<p>\s*</p>", "", f"<p>{marked}</p>")


def unwrapped(html: str) -> str | None:
    """What is inside a single paragraph; None for anything longer."""
    return html[3:-4] if html.startswith("<p>") and html.find("</p>") == len(html) - 4 else None
