"""Who sees what, in a tool that the GM and the players use together."""

from copy import copy
from dataclasses import replace
from functools import lru_cache

from hardpoint.model import Edition, Entry, Game
from hardpoint.present.presenter import Presenter
from hardpoint.resolve.secrets import for_players


class Screen:
    """In the GM's edition, an entry that players may open reads exactly as in theirs. The rest is `hidden`."""

    def __init__(self, presenter: Presenter, shared: bool = True) -> None:
        """A tool that is not `shared` hides nothing."""
        self.full = self.public = presenter
        self.hidden: frozenset[str] = frozenset()
        if shared and presenter.edition.gm:
            self.hidden = _hidden(presenter.edition)
            self.public = Presenter(_players_edition(presenter.edition, self.hidden))
        self.public.prepare()

    def side(self, entry: Entry) -> tuple[Presenter, Entry]:
        """The entry as its readers get it, and what writes it for them."""
        if self.public is self.full or entry.ref in self.hidden:
            return self.full, entry
        return self.public, self.public.edition.find(entry.ref) or entry

    def fragment(self, entry: Entry) -> str:
        presenter, shown = self.side(entry)
        return presenter.fragment(shown)

    def gm_note(self, entry: Entry) -> str:
        """The HTML of a note that its fragment leaves out."""
        return self.full.writer(entry).text(entry.gm) if entry.gm and not self.side(entry)[1].gm else ""


@lru_cache(maxsize=1)
def shared_screen(presenter: Presenter) -> Screen:
    return Screen(presenter)


def entries_of(game: Game) -> list[Entry]:
    return [entry for chapter in game.chapters for entry in chapter.entries]


def _hidden(edition: Edition) -> frozenset[str]:
    """Secrets, and the entries that cannot be shown without one."""
    entries = edition.entries | edition.outside
    waiting = [ref for ref, entry in entries.items() if entry.secret]
    needed_by: dict[str, list[str]] = {}
    for ref, entry in entries.items() if waiting else ():
        texts = (prose for text, prose in entry.mentions.items() if text != entry.gm)
        embeds = (mention.ref for prose in texts for mention in prose.embeds())
        for other in (*entry.uses, *entry.reads, *embeds):
            needed_by.setdefault(other, []).append(ref)
    hidden = set()
    while waiting:
        hidden.add(ref := waiting.pop())
        waiting += needed_by.pop(ref, ())
    return frozenset(hidden)


def _players_edition(edition: Edition, hidden: frozenset[str]) -> Edition:
    entries = edition.entries | edition.outside
    for ref in hidden:
        entries[ref] = copy(entries[ref])
        entries[ref].secret = True
    public = for_players(entries, [])
    inside, outside = ({r: public[r] for r in some if r in public} for some in (edition.entries, edition.outside))
    return replace(edition, gm=False, entries=inside, outside=outside)
