"""Obsidian: a vault with a folder of linked notes for each game, and each folder as a zip."""

from functools import partial

from hardpoint.language.names import file_stem
from hardpoint.outputs.bundle import bundle, pictures
from hardpoint.outputs.obsidian.notes import Notes
from hardpoint.outputs.obsidian.statblocks import layout
from hardpoint.outputs.obsidian.vault import LAYOUTS, PICTURES, Vault
from hardpoint.outputs.plan import Batch, Download, Job, Plan
from hardpoint.present.play import is_played
from hardpoint.present.screen import Screen, entries_of, shared_screen


def plan(job: Job) -> Plan:
    # A vault has one reader, so the GM's hides nothing.
    screen = Screen(job.presenter, shared=False) if job.edition.gm else shared_screen(job.presenter)
    vault = Vault(job.edition)
    every = [Notes(screen, vault, game) for game in job.edition.games]
    downloads = (Download(notes.game.pack.id, "Obsidian vault", f"obsidian/{notes.top}.zip") for notes in every)
    return Plan([bundle("obsidian", notes.top, _files(notes)) for notes in every], tuple(downloads))


def _files(notes: Notes) -> Batch:
    game, entries = notes.game, entries_of(notes.game)
    files: Batch = {f"{notes.home}.md": notes.home_note}
    if picks := notes.picks_note():
        files[f"{notes.picks}.md"] = picks.encode
    for kind in filter(is_played, game.lists):
        name = file_stem(kind.id.replace("/", "-"))
        files[f"{LAYOUTS}/{name}.json"] = partial(layout, kind, notes.say("Other"))
    files |= {f"{notes.vault.notes[e.ref].partition('/')[2]}.md": partial(notes.note, e) for e in entries}
    return files | pictures(notes.presenter, game, f"{PICTURES}/")
