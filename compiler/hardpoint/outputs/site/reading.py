"""The pages that show entries: one for each, and the chapters."""

from bisect import bisect_left
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from hardpoint.model import Entry, Game, Kind, Pack
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses, menu, snippets
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.outputs.site.runs import Part, Run
from hardpoint.outputs.site.stencil import Stencil
from hardpoint.present import markup
from hardpoint.present.markup import escape
from hardpoint.present.urls import ROOT, entry_url, image_url
from hardpoint.present.words import Say

MOST_BACKLINKS = 16  # on an entry's own page


def run_files(site: Site, run: Run) -> Batch:
    files: Batch = {}
    backlinks = site.edition.backlinks
    for part in run.parts:
        pages = _EntryPages(site, run.game, part)
        for place, entry in enumerate(part.entries, part.start):
            path = entry_url(entry)
            files[path] = partial(pages.page, entry, path, place)
            if len(backlinks.get(entry.ref, ())) > MOST_BACKLINKS:
                files[addresses.backlinks_page(entry)] = partial(_backlinks_page, site, run.game, entry)
        files[part.path] = partial(_chapter_page, site, run.game, part)
    return files


def _pager(say: Say, before: tuple[str, str] | None, after: tuple[str, str] | None) -> str:
    """Each side is a name and a path."""
    links = [
        f'<a rel="{rel}" href="{ROOT}{side[1]}"><span class="label">{escape(word)}</span> {escape(side[0])}</a>'
        for rel, word, side in (("prev", say("Previous"), before), ("next", say("Next"), after))
        if side
    ]
    return f'<nav class="pager" aria-label="{escape(say("Read on"))}">{"".join(links)}</nav>' if links else ""


class _Shared(NamedTuple):
    frame: Stencil
    inside: Stencil
    say: Say


class _EntryPages:
    """The pages of one part's entries. What they have in common is rendered when the first is asked for."""

    def __init__(self, site: Site, game: Game, part: Part) -> None:
        self.site, self.game, self.part = site, game, part
        self._shared: dict[tuple[Pack, Kind], _Shared] = {}

    def _share(self, entry: Entry, path: str) -> _Shared:
        site, game, language = self.site, self.game, entry.pack.language
        say = site.presenter.say(language)
        inside = Stencil(
            site.presenter.templates,
            "entry-page.html",
            ("passage", "entry", "backlinks", "pager"),
            root=ROOT,
            game=menu.Link(game.pack.name, addresses.pack_page(game.pack)),
            chapter=self.part.chapter.title,
            list=menu.Link(menu.plural(entry.kind, say), addresses.list_page(game, entry.kind)),
            credit=Markup(snippets.credit(entry.pack, ROOT, say)),
            _=say,
        )
        section = addresses.chapter_page(game, self.part.chapter)
        return _Shared(site.frame.stencil(Page(path, "", game, section=section, language=language)), inside, say)

    def page(self, entry: Entry, path: str, place: int) -> str:
        if (key := (entry.pack, entry.kind)) not in self._shared:
            self._shared[key] = self._share(entry, path)
        frame, inside, say = self._shared[key]
        fragment, entries = self.site.presenter.fragment(entry), self.part.chapter.entries
        before, after = [
            (entries[at].name, entry_url(entries[at])) if 0 <= at < len(entries) else None
            for at in (place - 1, place + 1)
        ]
        body = inside.fill(
            addresses.passage(self.part.path, entry),
            markup.shift_headings(fragment, -1),
            self._backlinks(entry, say),
            _pager(say, before, after),
        )
        preview = self.site.frame.preview(path, image_url(entry.image) if entry.image else "")
        return frame.fill(escape(entry.name), escape(_description(fragment)), preview, body)

    def _backlinks(self, entry: Entry, say: Say) -> str:
        if not (refs := self.site.edition.backlinks.get(entry.ref)):
            return ""
        others = map(self.site.edition.entries.__getitem__, refs[:MOST_BACKLINKS])
        items = "".join([f"<li>{markup.link(other, escape(other.name))}</li>" for other in others])
        if len(refs) > MOST_BACKLINKS:
            label = escape(say("See all {count}", count=len(refs)))
            items += f'<li><a class="more" href="{ROOT}{addresses.backlinks_page(entry)}">{label}</a></li>'
        title = escape(say("Mentioned in"))
        return f'<section class="backlinks"><h2 class="label">{title}</h2><ul class="chips">{items}</ul></section>'


def _description(fragment: str) -> str:
    """The start of its text, or else of whatever follows its name."""
    start = fragment.find('<div class="entry-text">')
    end = fragment.find("</div>", start) if start >= 0 else len(fragment)
    return snippets.summary(fragment[start if start >= 0 else fragment.find("</header>") : end])


def _backlinks_page(site: Site, game: Game, entry: Entry) -> str:
    say, others = site.say(game), map(site.edition.entries.__getitem__, site.edition.backlinks[entry.ref])
    title = say("Entries that mention {name}", name=entry.name)
    crumbs = f'<p class="crumbs">{markup.link(entry, escape(entry.name))}</p>'
    body = f"{crumbs}<h1>{escape(title)}</h1>{snippets.by_kind(others, say)}"
    return site.page(Page(addresses.backlinks_page(entry), title, game, title), body)


def _chapter_page(site: Site, game: Game, part: Part) -> str:
    say, parts, chapter = site.say(game), site.parts[game.pack.id], part.chapter
    place = bisect_left(parts, part.chapter_number, key=lambda other: other.chapter_number) + part.number - 1
    near = (n for n in range(1, part.total + 1) if abs(n - part.number) < 6 or n in (1, part.total))
    before, after = (
        (_part_title(parts[at], say), parts[at].path) if 0 <= at < len(parts) else None for at in (place - 1, place + 1)
    )
    passages = "".join([_passage(entry, site.presenter.fragment(entry)) for entry in part.entries])
    contents = "".join([f'<li><a href="#{entry.ref}">{escape(entry.name)}</a></li>' for entry in part.entries])
    names = ", ".join(entry.name for entry in part.entries[:12])
    return site.render(
        Page(
            part.path,
            _part_title(part, say),
            game,
            snippets.summary(escape(names)),
            addresses.chapter_page(game, chapter),
            wide=True,
        ),
        "chapter.html",
        game=menu.Link(game.pack.name, addresses.pack_page(game.pack)),
        chapter=chapter.title,
        number=part.chapter_number,
        part=part.number,
        parts=[(n, addresses.chapter_page(game, chapter, n)) for n in near] if part.total > 1 else [],
        contents=Markup(contents if len(part.entries) > 1 else ""),
        passages=Markup(passages),
        pager=Markup(_pager(say, before, after)),
        credits=[Markup(snippets.credit(pack, ROOT, say)) for pack in dict.fromkeys(e.pack for e in part.entries)],
    )


def _part_title(part: Part, say: Say) -> str:
    if part.total == 1:
        return part.chapter.title
    return say("{chapter}, part {number}", chapter=part.chapter.title, number=part.number)


def _passage(entry: Entry, fragment: str) -> str:
    """An entry in its chapter, where its name leads to its own page."""
    head, mark, rest = fragment.partition(' class="entry-name">')
    name, end, rest = rest.partition("</h2>")
    linked = f'{head}{mark}<a href="{ROOT}{entry_url(entry)}">{name}</a>{end}{rest}' if end else fragment
    return f'<div class="passage" id="{entry.ref}">{linked}</div>\n'
