"""Small pieces that several kinds of page show."""

from collections.abc import Iterable

from hardpoint.model import Entry, Kind, Pack
from hardpoint.outputs.site import addresses, menu
from hardpoint.present import markup
from hardpoint.present.markup import escape
from hardpoint.present.words import Say

_SUMMARY_CHARACTERS = 160


def credit(pack: Pack, root: str, say: Say) -> str:
    parts = [f'<a href="{root}{addresses.pack_page(pack)}">{escape(pack.name)}</a> {escape(pack.version)}'.strip()]
    parts += [escape(say("by {authors}", authors=", ".join(pack.authors)))] if pack.authors else []
    return f'<p class="credit">{" · ".join([*parts, escape(pack.license)] if pack.license else parts)}</p>'


def summary(html: str) -> str:
    """Its first words, for a link preview. Only the start of it is read."""
    start = html[: 4 * _SUMMARY_CHARACTERS]
    text = markup.plain(start[: start.rfind("<")] if start.rfind("<") > start.rfind(">") else start)
    if len(text) <= _SUMMARY_CHARACTERS and len(start) == len(html):
        return text
    words, _, rest = text[:_SUMMARY_CHARACTERS].rpartition(" ")
    return f"{words if len(words) > len(rest) else text[:_SUMMARY_CHARACTERS]}…"


def by_kind(entries: Iterable[Entry], say: Say) -> str:
    """Links to entries, under a heading for each kind."""
    kinds: dict[Kind, list[str]] = {}
    for entry in entries:
        kinds.setdefault(entry.kind, []).append(f"<li>{markup.link(entry, escape(entry.name))}</li>")
    return "".join(
        f'<h2 class="rubric">{escape(menu.plural(kind, say))}</h2><ul class="chips">{"".join(items)}</ul>'
        for kind, items in kinds.items()
    )
