"""An entry's one HTML fragment, which pages, embeds, previews, the handbook and VTT journals all use.

Its name is an `h2`. Its links are written for a site page; `markup.rewrite` writes them for another output.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from hardpoint.diagnostics import Diagnostic, Failure
from hardpoint.model import Edition, Entry, Image, Kind, Pack, showing
from hardpoint.present import markup, views
from hardpoint.present.templates import Templates
from hardpoint.present.values import Writer
from hardpoint.present.words import Say, speaker
from hardpoint.workers import shared_map


class EntryView(NamedTuple):
    ref: str
    name: str
    kind: str
    kind_title: str
    language: str
    homebrew: str  # the pack's name, unless it is the game itself
    parent: Markup  # a link to the entry that it extends
    secret: bool
    banned: bool
    tags: tuple[str, ...]
    source: str
    image: Markup
    text: Markup
    note: Markup
    gm: Markup
    groups: list[views.Group]
    sections: list[views.Stat]
    table: views.TableView | None
    patches: list[views.PatchView]


class Presenter:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.templates = Templates(edition.project)
        # Bounded, so that memory does not grow with the book. Outputs work through neighbouring entries together.
        self.fragment = lru_cache(maxsize=512)(self._fragment)
        self.say = lru_cache(maxsize=None)(self._say)
        self._look = lru_cache(maxsize=None)(self._find_look)
        self._ready: dict[Entry | Pack, tuple[str, str]] = {}  # the text and the fragment

    def prepare(self) -> None:
        """Renders every entry now, on every core, so that outputs which each need them all render none again."""
        entries = [entry for entry in self.edition.entries.values() if entry not in self._ready]
        self._ready.update(zip(entries, shared_map(self._rendered, entries), strict=True))

    def _rendered(self, entry: Entry) -> tuple[str, str]:
        view = self.view(entry)
        return str(view.text), self.render(entry, view)

    def _say(self, language: str) -> Say:
        return speaker(self.edition.project, language)

    def writer(self, owner: Entry | Pack) -> Writer:
        pack = owner if isinstance(owner, Pack) else owner.pack
        return Writer(self.edition, owner.mentions, self.say(pack.language), self._embedded)

    def text(self, owner: Entry | Pack) -> str:
        """The HTML of `text` alone. Where no rating is given, it prints as X."""
        if ready := self._ready.get(owner):
            return ready[0]
        html = self.writer(owner).text(owner.text)
        return html.replace("{rating}", "<var>X</var>") if isinstance(owner, Entry) else html

    def view(self, entry: Entry) -> EntryView:
        writer, parent = self.writer(entry), self.edition.find(entry.extends or "")
        block = views.Block([], []) if entry.table else views.stat_block(entry, writer)
        return EntryView(
            ref=entry.ref,
            name=entry.name,
            kind=entry.kind.name,
            kind_title=entry.kind.title if entry.kind.pack else writer.say(entry.kind.title),
            language=entry.pack.language,
            homebrew="" if entry.pack.game == entry.pack.id else entry.pack.name,
            parent=Markup(writer.link(parent.ref, parent.name)) if parent else _NOTHING,
            secret=entry.secret,
            banned=entry.banned,
            tags=entry.tags,
            source=entry.source,
            image=Markup(markup.image(entry.image, entry.name)) if entry.image else _NOTHING,
            text=Markup(self.text(entry)),
            note=Markup(writer.text(entry.note)) if entry.note else _NOTHING,
            gm=Markup(writer.text(entry.gm)) if entry.gm else _NOTHING,
            groups=block.groups,
            sections=block.sections,
            table=entry.table and views.table_view(entry.table, writer),
            patches=[views.patch_view(patch, writer) for patch in entry.patches],
        )

    def _find_look(self, pack: Pack, kind: Kind) -> str | None:
        names = (f"{owner}/{kind.name}.html" for owner in (pack.id, *reversed(pack.needs)))
        return next((name for name in names if self.templates.find(name)), None)

    def _fragment(self, entry: Entry) -> str:
        return ready[1] if (ready := self._ready.get(entry)) else self.render(entry, self.view(entry))

    def render(self, entry: Entry, view: EntryView) -> str:
        say, body = self.say(entry.pack.language), None
        if look := self._look(entry.pack, entry.kind):
            names, writer = entry.kind.own.properties, self.writer(entry)
            fields: dict[str, Any] = (
                dict.fromkeys(names) | {n: [] for n, field in names.items() if "array" in field.types} | entry.fields
            )
            show = dict.fromkeys(names, _NOTHING)
            show |= {name: Markup(writer.value(names.get(name), value)) for name, value in entry.fields.items()}
            show |= {section.name: section.html for section in view.sections}
            body = Markup(self.templates.render(look, entry=view, fields=fields, show=show, _=say))
        return self.templates.render("_entry/entry.html", entry=view, body=body, _=say)

    def _embedded(self, ref: str) -> str:
        entry = self.edition.find(ref)
        return f'<div class="embed">{markup.shift_headings(self.fragment(entry), 1)}</div>' if entry else ""

    def template_problems(self) -> Iterator[Diagnostic]:
        """Tries each kind's own template on each of its entries."""
        for entry in self.edition.entries.values():
            try:
                if self._look(entry.pack, entry.kind):
                    self.fragment(entry)
            except Failure as failure:
                yield from failure.problems

    @cached_property
    def all_images(self) -> dict[str, Image]:
        return self.images([*self.edition.packs.values(), *self.edition.entries.values()])

    def images(self, of: Iterable[Entry | Pack]) -> dict[str, Image]:
        """The pictures that these packs and entries show, by name."""
        owners = list(of)
        found: dict[str, Image] = {}
        seen = set()
        for owner in owners:
            if isinstance(owner, Entry) and owner.image:
                found[owner.image.name] = owner.image
            for prose in showing(owner.mentions):
                for part in prose.mentioned():
                    if part.image:
                        found[part.image.name] = part.image
                    elif part.form == "embed" and part.ref not in seen:
                        owners += filter(None, [self.edition.find(part.ref)])
                        seen.add(part.ref)
        return found


_NOTHING = Markup()
