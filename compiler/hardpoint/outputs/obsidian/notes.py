"""The notes of one game."""

import re
from functools import lru_cache
from typing import Any

from hardpoint.language.names import slug
from hardpoint.model import Entry, Field, Game, Pack
from hardpoint.outputs.bundle import Namer
from hardpoint.outputs.obsidian.markdown import escaped, wikilink
from hardpoint.outputs.obsidian.statblocks import statblock, unlinked
from hardpoint.outputs.obsidian.tables import DiceTables
from hardpoint.outputs.obsidian.vault import Vault, note_name, yaml
from hardpoint.present import credits
from hardpoint.present.play import is_played
from hardpoint.present.rolls import roll_tables
from hardpoint.present.screen import Screen

_NAME = re.compile(
    r'<h2 class="entry-name">.*?</h2>(\s*<p class="entry-meta">)<span class="entry-kind">[^<]*</span>', re.DOTALL
)
# Properties that Obsidian, its plugins or this export use.
_RESERVED = {
    "alias", "authors", "cssclass", "cssclasses", "kind", "license", "out-of-play", "pack", "permalink", "position",
    "publish", "statblock", "tag",
}  # fmt: skip


class Notes:
    def __init__(self, screen: Screen, vault: Vault, game: Game) -> None:
        self.screen, self.presenter, self.vault, self.game = screen, screen.full, vault, game
        self.convert, self.say = vault.converter(game), screen.full.say(game.pack.language)
        self.top, namer = vault.folders[game.pack.id], Namer()
        self.home = namer.take(note_name(credits.about_title(self.presenter, game)) or "About")
        self.picks = namer.take(note_name(self.say("Random picks")) or "Picks")
        self.dice = DiceTables(roll_tables(screen, game.pack), vault.notes, f"{self.top}/{self.picks}", self.convert)

    def home_note(self) -> str:
        """Credits, house rules and contents."""
        parts = [self.convert(credits.about(self.presenter, self.game))]
        for chapter in self.game.chapters:
            links = (f"- {wikilink(self.vault.notes[entry.ref], entry.name)}" for entry in chapter.entries)
            parts += _heading(chapter.title), "\n".join(links)
        return self._private() + "\n\n".join(parts) + "\n"

    def picks_note(self) -> str | None:
        picks = [table for table in self.dice.rolls.tables.values() if table.entry is None]
        footer = escaped(credits.credit(self.game.pack))
        return f"{self._private()}{self.dice.tables(picks, self.say('Result'))}\n\n{footer}\n" if picks else None

    def _private(self) -> str:
        return "---\npublish: false\n---\n" * self.presenter.edition.gm

    def note(self, entry: Entry) -> str:
        has_block = is_played(entry.kind) and bool(entry.fields)
        is_renamed = not self.vault.notes[entry.ref].endswith(f"/{entry.name}")
        parts = [_heading(entry.name) if is_renamed else "", self._body(entry, has_block)]
        if has_block:
            parts.append(statblock(entry, self.presenter.writer(entry), self.convert))
        if tables := self.dice.rolls.of_entry.get(entry.ref):
            parts += (
                f"## {escaped(self.say('Roll'))}",
                self.dice.rollers(entry),
                self.dice.tables(tables, self.say("Result")),
            )
        standing = _standing(entry.pack, entry.banned, entry.secret, self.presenter.edition.gm, has_block)
        return f"---\n{self._properties(entry, is_renamed)}{standing}---\n" + "\n\n".join(filter(None, parts)) + "\n"

    def _body(self, entry: Entry, has_block: bool) -> str:
        """Without the name, which is the note's title, and without what a stat block shows."""
        presenter = self.presenter
        if not has_block:
            html = presenter.fragment(entry)
        elif entry.image or entry.note or entry.gm or entry.patches or entry.source or entry.extends or entry.secret:
            view = presenter.view(entry)._replace(groups=[], sections=[])
            html = presenter.templates.render(
                "_entry/entry.html", entry=view, body=None, _=presenter.say(entry.pack.language)
            )
        else:
            html = presenter.text(entry)
        return self.convert(_NAME.sub(r"\1", html, 1) if html.startswith("<article") else html)

    def _properties(self, entry: Entry, is_renamed: bool) -> str:
        # A tag has no spaces, and is more than digits.
        tags = [tag + "_" * tag.isdecimal() for tag in map(slug, entry.tags) if tag]
        values: dict[str, Any] = {"kind": unlinked(entry.kind.title), "tags": tags}
        values["aliases"] = [unlinked(name) for name in (entry.name,) * is_renamed + entry.aliases]
        for name, value in entry.fields.items() if entry.table is None else ():
            values[name + "_" * (name in _RESERVED)] = self._property(entry.kind.own.child(name), value)
        return _filled(values)

    def _property(self, field: Field | None, value: Any) -> Any:
        """None for prose and for sets of fields, which properties cannot hold."""
        if field and (field.hidden or field.format == "markdown"):
            return None
        if isinstance(value, list):
            items = (self._property(field and field.child(i), item) for i, item in enumerate(value))
            return [item for item in items if item is not None and not isinstance(item, list)]
        if isinstance(value, dict):
            if not (field and field.refs and "ref" in value):
                return None
            label, path = f"{value['name']} {value.get('rating', '')}".strip(), self.vault.notes.get(value["ref"])
            return wikilink(path, label) if path else unlinked(label)
        return unlinked(value) if isinstance(value, str) else value


def _heading(title: str) -> str:
    return f"# {escaped(' '.join(title.split()))}"


def _filled(values: dict[str, Any]) -> str:
    return yaml({key: value for key, value in values.items() if value or value == 0})


@lru_cache(maxsize=256)
def _standing(pack: Pack, banned: bool, secret: bool, gm: bool, has_block: bool) -> str:
    """The last properties, which most of a pack's notes share."""
    return _filled(
        {
            "pack": unlinked(pack.name),
            "authors": [*map(unlinked, pack.authors)],
            "license": unlinked(pack.license),
            "out-of-play": banned or None,
            "secret": secret or None,
            "publish": False if gm else None,
            "statblock": "inline" if has_block and not banned else None,
        }
    )
