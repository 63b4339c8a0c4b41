"""What a game's handbook holds, as sections of HTML parts."""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from typing import Any, NamedTuple

from markupsafe import Markup

from hardpoint.diagnostics import Where
from hardpoint.model import Chapter, Entry, Game, Pack, Patch
from hardpoint.outputs.pdf import cover, lists
from hardpoint.outputs.pdf.look import LOGO
from hardpoint.outputs.pdf.paper import PAPERS
from hardpoint.outputs.pdf.strips import THIS_PAGE, Order, pack_html
from hardpoint.present import markup, views
from hardpoint.present.credits import credited
from hardpoint.present.presenter import Presenter
from hardpoint.present.theme import accent_of

IMAGES = "file:///hardpoint/images/"
FRONT = 2  # sections: credits and contents
_ROWS_A_PART = 40
_NUMBERED_ITEM = re.compile(r'<li value="(\d+)">')
_FACT_LABEL = re.compile(r'(<span class="fact"><span class="label">[^<]*</span>) ')
_BEFORE_RATING = re.compile(r'(<span class="page"[^>]*>[^<]*</span>)</a>( [^<]*| <span class="dice">[^<]*</span>)</b>')
_BEFORE_POSSESSIVE = re.compile(r"(<span class=\"page\"[^>]*>[^<]*</span>)</a>((?:['\u2019]|&#39;|&#x27;)s)\b")


class Part(NamedTuple):
    order: Order
    name: str  # in messages and bookmarks
    where: Where
    anchor: str = ""  # what links and page numbers call it
    joined: bool = False  # to the part before it
    repeats: bool = False  # it only names other parts, so what is wrong with its text is reported at those


class Place(NamedTuple):
    page: int  # from 1
    x: float
    y: float


class Section(NamedTuple):
    parts: list[Part]  # the first is its opener
    heads: tuple[Part, Part]  # running heads, for even and odd pages
    any_order: bool = False


class Book(NamedTuple):
    title: str
    authors: str
    rights: str
    language: str
    cover: Part
    feet: tuple[Part, Part]
    sections: list[Section]

    def parts(self) -> Iterator[Part]:
        yield from (self.cover, *self.feet)
        for section in self.sections:
            yield from (*section.parts, *section.heads)


class Composer:
    """Writes a book, with room for page numbers of so many digits."""

    def __init__(self, game: Game, presenter: Presenter, digits: int) -> None:
        self._game, self._presenter, self._edition = game, presenter, presenter.edition
        self._settings, self._say = self._edition.project.settings, presenter.say(game.pack.language)
        self._paper, self._zeros = PAPERS[self._settings.paper], "0" * digits
        self._entries = {entry.ref: entry for chapter in game.chapters for entry in chapter.entries}
        self._images = dict(presenter.all_images)
        for patch in game.patches:
            mentions = [part for prose in self._target(patch).mentions.values() for part in prose.parts]
            self._images |= {m.image.name: m.image for m in mentions if not isinstance(m, str) and m.image}

    def book(self) -> Book:
        game, say = self._game, self._say
        chapters = [
            self._section(f"chapter:{chapter.slug}", chapter.title, self._chapter(chapter), number)
            for number, chapter in enumerate(game.chapters, 1)
        ]
        tables = [self._entry(entry)._replace(anchor="") for entry in self._entries.values() if entry.table]
        closing = (
            self._section("house-rules", say("House rules"), [self._patch(patch) for patch in game.patches]),
            self._section("tables", say("Tables for play"), tables)._replace(any_order=True),
            self._section("index", say("Index"), list(self._index())),
        )
        body = chapters + [section for section in closing if section.parts[1:]]
        credits = self._section("credits", say("Credits"), [self._credit(p) for p in credited(self._presenter, game)])
        front = [credits, self._contents(body, {})] if body else [credits]
        authors = ", ".join(dict.fromkeys(name for pack in game.packs for name in pack.authors))
        rights = " ".join(f"{pack.name}: {pack.license}" for pack in game.packs if pack.license)
        feet = self._both_sides("foot.html", game.pack.name, page=THIS_PAGE, gm=self._edition.gm)
        return Book(game.pack.name, authors, rights, game.pack.language, self._cover(), feet, front + body)

    def with_contents(self, book: Book, places: Mapping[str, Place]) -> Book:
        """The same book, with each chapter's contents in the order in which they were placed."""
        if not (body := book.sections[FRONT:]):
            return book
        return book._replace(sections=[book.sections[0], self._contents(body, places), *body])

    def _render(self, template: str, **context: Any) -> str:
        return self._presenter.templates.render(f"_handbook/{template}", _=self._say, zeros=self._zeros, **context)

    def _part(self, html: str, columns: int, name: str, owner: Entry | Pack | None = None) -> Part:
        """Writes links, dice and images for print. Only a part's first link to an entry gets a page number."""
        owner = owner or self._game.pack
        numbered = {owner.ref} if isinstance(owner, Entry) and f'data-entry="{owner.ref}"' in html else set()
        language = (owner if isinstance(owner, Pack) else owner.pack).language
        phrase = markup.escape(self._presenter.say(language)("(p. {page})", page=self._zeros)).replace(" ", "\xa0")
        pictures = {}

        def link(ref: str, label: str) -> str:
            if ref not in self._entries:
                return label
            page = "" if ref in numbered else f'<span class="page" data-page-of="{ref}">\xa0{phrase}</span>'
            numbered.add(ref)
            return f'<a class="ref" href="#{ref}">{label}{page}</a>'

        def image(name: str, alt: str) -> str:
            if found := self._images.get(unescape(name)):
                pictures[IMAGES + found.name] = str(found.file)
            return f'<img src="{IMAGES}{name}" alt="{alt}">'

        html = markup.rewrite(html, link=link, image=image)
        html = _BEFORE_RATING.sub(r"</a>\2\1</b>", _FACT_LABEL.sub("\\1\xa0", html))
        html = _BEFORE_POSSESSIVE.sub(r"\2\1</a>", html)
        html = _NUMBERED_ITEM.sub(r'<li style="counter-reset: list-item \1; counter-increment: none">', html)
        return Part(Order(pack_html(html), language, columns, pictures), name, owner.where)

    def _chapter(self, chapter: Chapter) -> list[Part]:
        """A stat block that has a chapter to itself would leave a column empty, so it spans the page."""
        is_alone = len(chapter.entries) == 1 and bool(chapter.entries[0].kind.pack and chapter.entries[0].fields)
        return [self._entry(entry, 1 if is_alone else 2) for entry in chapter.entries]

    def _entry(self, entry: Entry, columns: int = 2) -> Part:
        html = self._presenter.fragment(entry)
        if entry.kind.pack and entry.kind.own.properties:
            # One that happens to have no figures is boxed like the rest of its kind.
            html = html.replace('<article class="entry ', '<article class="entry stat-block ', 1)
        return self._part(html, columns, entry.name, entry)._replace(anchor=entry.ref)

    def _target(self, patch: Patch) -> Entry:
        target = self._edition.find(patch.target)
        assert target
        return target

    def _patch(self, patch: Patch) -> Part:
        target = self._target(patch)
        writer = self._presenter.writer(target)
        link = Markup(writer.link(target.ref, target.name))
        html = self._render("house-rule.html", target=link, patch=views.patch_view(patch, writer))
        return self._part(html, 2, target.name, target)._replace(where=patch.where)

    def _credit(self, pack: Pack) -> Part:
        html = self._render(
            "credit.html",
            name=pack.name,
            version=pack.version,
            homebrew=pack.game != pack.id,
            text=Markup(self._presenter.text(pack) if pack in self._game.packs else ""),
            authors=", ".join(pack.authors),
            license=pack.license,
            url=pack.url,
            requires=", ".join(self._edition.project.packs[name].name for name in pack.requires),
        )
        return self._part(html, 2, pack.name, pack)

    def _both_sides(self, template: str, title: str, **context: Any) -> tuple[Part, Part]:
        even, odd = (self._render(template, title=title, side=side, **context) for side in ("left", "right"))
        return self._part(even, 1, title), self._part(odd, 1, title)

    def _section(self, anchor: str, title: str, parts: list[Part], number: int = 0) -> Section:
        opener = self._part(self._render("opener.html", title=title, number=number), 1, title)
        opener = opener._replace(anchor=anchor, where=parts[0].where if number else opener.where)
        heads = self._both_sides("head.html", title, number=number)
        return Section([opener, *parts], (heads[0]._replace(where=opener.where), heads[1]._replace(where=opener.where)))

    def _list(self, template: str, name: str, rows: list[lists.Row], **context: Any) -> Iterator[Part]:
        """A long list is several parts, so that a new row does not mean setting all of it again."""
        for start in range(0, max(1, len(rows)), _ROWS_A_PART):
            html = self._render(template, first=not start, rows=rows[start : start + _ROWS_A_PART], **context)
            yield self._part(html, self._paper.list_columns, name)._replace(joined=start > 0, repeats=True)

    def _contents(self, body: list[Section], places: Mapping[str, Place]) -> Section:
        listed, parts = lists.in_contents(list(self._entries.values())), list[Part]()
        for number, section in enumerate(body, 1):
            opener = section.parts[0]
            rows = [lists.Row(part.name, part.anchor) for part in section.parts if part.anchor in listed]
            rows.sort(key=lambda row: places[row.anchor].page if places else 0)
            chapter, shown = lists.Row(opener.name, opener.anchor), number if number <= len(self._game.chapters) else 0
            parts += self._list("contents.html", opener.name, rows, chapter=chapter, number=shown)
        return self._section("contents", self._say("Contents"), parts)

    def _index(self) -> Iterator[Part]:
        for letter, rows in lists.index(self._entries.values(), self._say).items():
            yield from self._list("index.html", letter, rows, letter=letter)

    def _cover(self) -> Part:
        game = self._game
        html = self._render(
            "cover.html",
            title=game.pack.name,
            size=cover.title_size(game.pack.name, self._paper),
            summary=markup.plain(self._presenter.text(game.pack).partition("</p>")[0]),
            version=game.pack.version,
            authors=", ".join(game.pack.authors),
            base=game.base.name if game.base is not game.pack else "",
            homebrew=", ".join(pack.name for pack in game.packs if pack is not game.pack),
            gm=self._edition.gm,
            logo=LOGO if "logo" in self._settings.theme else "",
            cells=cover.cells(game.pack.id, accent_of(self._settings, game)),
        )
        return self._part(html, 0, game.pack.name)
