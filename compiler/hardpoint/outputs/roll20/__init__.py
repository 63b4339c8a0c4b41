"""Roll20: tables as TableExport commands; characters and handouts as the VTT Enhancement Suite imports them."""

from functools import partial

from hardpoint.language.names import file_stem
from hardpoint.model import Entry, Game, Values
from hardpoint.outputs.bundle import Namer, bundle, pictures, small_json
from hardpoint.outputs.plan import Batch, Download, Job, Plan
from hardpoint.outputs.roll20 import characters
from hardpoint.outputs.roll20.tables import Tables
from hardpoint.outputs.roll20.text import page
from hardpoint.present import credits
from hardpoint.present.play import is_played
from hardpoint.present.screen import Screen, entries_of, shared_screen


def plan(job: Job) -> Plan:
    screen, games = shared_screen(job.presenter), job.edition.games
    downloads = (Download(game.pack.id, "Roll20 files", f"roll20/{file_stem(game.pack.id)}.zip") for game in games)
    return Plan([bundle("roll20", file_stem(game.pack.id), _files(screen, game)) for game in games], tuple(downloads))


def _files(screen: Screen, game: Game) -> Batch:
    entries, namer = entries_of(game), Namer()
    files: Batch = {
        "CREDITS.txt": partial(credits.credits_text, screen.full, game),
        "handouts/about.json": partial(_about, screen, game),
    }
    if any(entry.table and entry.table.dice for entry in entries):
        tables = Tables(screen, game)
        files |= {"tables.txt": tables.commands, "characters/tables.json": partial(_roller, screen, game, tables)}
    footers = {pack: page(credits.credit_html(pack)) for pack in game.packs}
    for entry in entries:
        stem = file_stem(f"{entry.kind.name}-{entry.id}")
        stem = namer.take(stem, f"{stem}-{file_stem(entry.pack.id)}")
        folder, make = (
            ("characters", _character) if is_played(entry.kind) and not entry.banned else ("handouts", _handout)
        )
        files[f"{folder}/{stem}.json"] = partial(make, screen, entry, footers[entry.pack])
    return files | pictures(screen.full, game)


def _file(type_: str, name: str, for_players: bool, content: Values) -> bytes:
    shared = {"name": name, "avatar": "", "gmnotes": "", "tags": "[]", "controlledby": ""}
    shared["inplayerjournals"] = "all" if for_players else ""
    return small_json({"schema_version": 3, "type": type_, type_: shared | content})


def _about(screen: Screen, game: Game) -> bytes:
    notes = page(credits.about(screen.public, game))
    return _file("handout", credits.about_title(screen.public, game), True, {"notes": notes})


def _roller(screen: Screen, game: Game, tables: Tables) -> bytes:
    """A character whose abilities roll the tables."""
    name = f"{game.pack.name}: {screen.full.say(game.pack.language)('Tables')}"
    sheet = {"attribs": [], "abilities": characters.abilities(tables.macros(), on_token=False), "defaulttoken": ""}
    return _file("character", name, False, {"bio": page(credits.credit_html(game.pack)), **sheet})


def _gm_notes(screen: Screen, entry: Entry) -> str:
    return page(screen.gm_note(entry)) if entry.gm else ""


def _handout(screen: Screen, entry: Entry, footer: str) -> bytes:
    content = {"notes": page(screen.fragment(entry)) + footer, "gmnotes": _gm_notes(screen, entry)}
    return _file("handout", entry.name, entry.ref not in screen.hidden, content)


def _character(screen: Screen, entry: Entry, footer: str) -> bytes:
    """It stays in the GM's journal until the GM gives it to a player."""
    presenter, shown = screen.side(entry)
    writer = presenter.writer(shown)
    content = {
        "bio": page(presenter.fragment(shown)) + footer,
        "gmnotes": _gm_notes(screen, entry),
        "defaulttoken": "",
        "attribs": characters.attributes(shown, writer),
        "abilities": characters.abilities(characters.macros(shown, writer, entry.ref in screen.hidden), on_token=True),
    }
    return _file("character", entry.name, False, content)
