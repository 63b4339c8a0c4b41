"""Chooses what an edition holds, and arranges it in games and chapters."""

from collections.abc import Iterator
from itertools import groupby

from hardpoint.diagnostics import Diagnostic, Span, Trail, Where, warning
from hardpoint.language.names import file_stem, fold, quoted, slug
from hardpoint.model import Chapter, Edition, Entry, Game, Kind, Pack, Project, locate, mentioned
from hardpoint.resolve.secrets import for_players, pack_for_players


def make_edition(
    project: Project, entries: dict[str, Entry], gm: bool, only: str | None, problems: list[Diagnostic]
) -> Edition:
    if not gm:
        for pack in project.packs.values():
            pack_for_players(pack, entries, problems)
        entries = for_players(entries, problems)
    packs = {only: project.packs[only]} if only else project.packs
    inside = {ref: entry for ref, entry in entries.items() if entry.pack.id == only} if only else entries
    outside = {ref: entry for ref, entry in entries.items() if ref not in inside} if only else {}
    if outside:
        problems += (problem for entry in inside.values() for problem in _borrowed(entry, outside))
    heads = [pack for pack in packs.values() if only or pack.game == pack.id]
    games = tuple(_game(head, project, packs, inside, entries) for head in heads)
    return Edition(project, gm, only, packs, games, inside, outside, _backlinks(inside))


def _game(
    head: Pack, project: Project, packs: dict[str, Pack], inside: dict[str, Entry], every: dict[str, Entry]
) -> Game:
    members = tuple(pack for pack in packs.values() if pack.game == head.game)
    entries = [entry for entry in inside.values() if entry.pack.game == head.game]
    lists: dict[Kind, list[Entry]] = {}
    chapters: dict[str, list[Entry]] = {}
    for pack in (pack for pack in project.packs.values() if pack.game == head.game):
        chapters |= {fold(title): [] for title in pack.chapters if fold(title) not in chapters}
    for title, alike in groupby(entries, lambda entry: entry.chapter):
        chapters.setdefault(fold(title), []).extend(alike)
    for chapter in chapters.values():
        for entry in chapter:
            lists.setdefault(entry.kind, []).append(entry)
    for kind in (kind for pack in members for kind in pack.kinds.values()):
        if kind.builder and any(kind.pack == pack.id for pack in members):
            lists.setdefault(kind, [])
    patched = (entry for entry in every.values() if entry.patches)
    patches = tuple(
        patch
        for entry in patched
        for patch in entry.patches
        if patch.pack.id in packs and head.game in (patch.pack.game, entry.pack.game)
    )
    by_kind = {kind: tuple(found) for kind, found in lists.items()}
    return Game(head, project.packs[head.game], members, _chapters(chapters), by_kind, patches)


def _chapters(chapters: dict[str, list[Entry]]) -> tuple[Chapter, ...]:
    found: dict[str, Chapter] = {}
    for entries in filter(None, chapters.values()):
        stem = name = file_stem(slug(entries[0].chapter) or "chapter")
        while name.casefold() in found:
            name = f"{stem}-{len(found) + 1}" if name == stem else name + "x"
        found[name.casefold()] = Chapter(entries[0].chapter, name, tuple(entries))
    return tuple(found.values())


def _backlinks(entries: dict[str, Entry]) -> dict[str, list[str]]:
    backlinks: dict[str, list[str]] = {}
    for ref, entry in entries.items():
        linked = [mention.ref for mention in mentioned(entry.mentions)]
        for target in dict.fromkeys((*linked, *entry.uses, entry.extends)):
            if target in entries and target != ref:
                backlinks.setdefault(target, []).append(ref)
    return backlinks


def _borrowed(entry: Entry, outside: dict[str, Entry]) -> Iterator[Diagnostic]:
    """A pack that is published alone should not carry another pack's words unnoticed."""
    hint = "write your own, or add `waive: {borrowed-text: your reason}` if you may publish it"
    for place, message in _borrowings(entry, outside) if "borrowed-text" not in entry.waived else ():
        yield warning("borrowed-text", place, f"{message} from another pack", hint)


def _borrowings(entry: Entry, outside: dict[str, Entry]) -> Iterator[tuple[Where | Span, str]]:
    def is_own(trail: Trail) -> bool:
        return f"content/{entry.pack.id}/" in locate(entry.where, entry.origins, trail).source.name

    values = entry.fields | {"text": entry.text, "note": entry.note, "gm": entry.gm, "image": entry.image}
    parts = [(field, value, trail) for field, value, trail in entry.kind.whole.walk(values) if value]
    if entry.extends and not all(is_own(trail) for field, _, trail in parts if field.format in ("markdown", "image")):
        yield entry.where.at("extends"), f"{quoted(entry.name)} inherits text"
    for prose in entry.mentions.values():
        for part in prose.embeds():
            if part.ref in outside:
                yield prose.where.span(needle=part.typed), f"this embeds {quoted(outside[part.ref].name)}"
    for field, value, trail in parts:
        for item in value if isinstance(value, list) else [value]:
            other = outside.get(str(item.get("ref"))) if isinstance(item, dict) else None
            if other and field.expands(other.text) and is_own(trail):
                yield locate(entry.where, entry.origins, trail), f"this prints the text of {quoted(other.name)}"
