"""The list of each kind: pages that read without scripts, and the same rows as data to sort and filter."""

from functools import cached_property, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from hardpoint.model import Entry, Game, Kind
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.assets import data_script
from hardpoint.outputs.site.columns import Column, columns_of
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.present import markup
from hardpoint.present.markup import escape

PAGE_ROWS = 100
_SHARD_PAGES = 10
_NEAR_PAGES = 2
_SCRIPTS = ("find/fold.js", *(f"list/{name}.js" for name in ("state", "rows", "filters", "compare", "plot", "page")))


class Row(NamedTuple):
    ref: str
    html: str
    facts: list[tuple[Any, ...]]  # of the name, and then of each column's cell


def batches(site: Site) -> list[Batch]:
    lists = [Listing(site, game, kind) for game in site.edition.games for kind in game.lists if game.lists[kind]]
    return [listing.batch(shard) for listing in lists for shard in range(listing.shards)]


class Listing:
    def __init__(self, site: Site, game: Game, kind: Kind) -> None:
        self.site, self.game, self.kind, self.entries = site, game, kind, game.lists[kind]
        self.say = site.say(game)
        self.folder = addresses.list_folder(game, kind)
        self.pages = -(-len(self.entries) // PAGE_ROWS)
        self.shards = -(-self.pages // _SHARD_PAGES)

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self.kind, self.entries, self.site.presenter, self.say)

    def batch(self, shard: int) -> Batch:
        """The shard comes last. It takes the rows that its pages made, so that none is kept."""
        made: dict[int, list[Row]] = {}
        pages = range(shard * _SHARD_PAGES + 1, min((shard + 1) * _SHARD_PAGES, self.pages) + 1)

        def page(number: int) -> str:
            made[number] = self._rows(number)
            return self._page(number, made[number])

        def data() -> bytes:
            rows = [tuple(row) for number in pages for row in made.pop(number, None) or self._rows(number)]
            return data_script(self._shard_path(shard), rows)

        files: Batch = {self._page_path(number): partial(page, number) for number in pages}
        return files | {self._shard_path(shard): data}

    def _page_path(self, number: int) -> str:
        return addresses.list_page(self.game, self.kind) if number == 1 else f"{self.folder}index.{number}.html"

    def _shard_path(self, shard: int) -> str:
        return f"assets/find/lists/{self.folder}{shard}.js"

    def _rows(self, page: int) -> list[Row]:
        return [self._row(entry) for entry in self.entries[(page - 1) * PAGE_ROWS : page * PAGE_ROWS]]

    def _row(self, entry: Entry) -> Row:
        html, facts = "", [(None, entry.name, *entry.aliases)]
        for column in self.columns:
            cell = column.cell(entry)
            html += f'<td class="is-{column.type}">{cell.html}</td>'
            facts.append(cell.facts)
        head = f'<th scope="row">{markup.link(entry, escape(entry.name))}{self._marks(entry)}</th>'
        return Row(entry.ref, f"<tr>{head}{html}</tr>", facts)

    def _marks(self, entry: Entry) -> str:
        say, marks = self.say, []
        if entry.pack.game != entry.pack.id:
            marks.append(("homebrew", say("Homebrew")))
        if entry.secret:
            marks.append(("secret", say("GM only")))
        if entry.banned or entry.patches:
            marks.append(("banned", say("Out of play")) if entry.banned else ("patched", say("House rule")))
        return "".join([f' <span class="mark mark-{name}">{escape(words)}</span>' for name, words in marks])

    def _pager(self, current: int) -> list[tuple[int, str]]:
        """The ends, the neighbours and every tenth page, so that any page is a few steps away."""
        near = range(max(1, current - _NEAR_PAGES), min(self.pages, current + _NEAR_PAGES) + 1)
        step = 10 if self.pages <= 100 else 50
        numbers = sorted({1, *near, *range(step, self.pages, step), self.pages})
        return [(number, self._page_path(number)) for number in numbers] if self.pages > 1 else []

    def _page(self, number: int, rows: list[Row]) -> str:
        """Scripts take over the first page, and from it reach every row."""
        site, game, kind = self.site, self.game, self.kind
        plural, first = site.plural(game, kind), self._page_path(1)
        title = plural if number == 1 else self.say("{title}, page {number}", title=plural, number=number)
        description = kind.description if kind.pack else self.say(kind.description)
        scripts = _SCRIPTS if number == 1 else ()
        page = Page(self._page_path(number), title, game, description, first, scripts, ("list.css",), wide=True)
        return site.render(
            page,
            "list.html",
            description=description,
            builder=addresses.builder_page(game, kind) if kind.builder else "",
            columns=[(column.key, column.title, column.type) for column in self.columns],
            rows=Markup("\n".join([row.html for row in rows])),
            number=number,
            pager=self._pager(number),
            count=len(self.entries),
            page_rows=PAGE_ROWS,
            shards=[self._shard_path(shard) for shard in range(self.shards)],
        )
