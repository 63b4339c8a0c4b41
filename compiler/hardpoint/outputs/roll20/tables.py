"""Rollable tables as TableExport commands. Roll20 has no ranges, so a result's weight is its number of outcomes."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from hardpoint.model import Game
from hardpoint.outputs.bundle import Namer
from hardpoint.outputs.roll20.text import chat_text, macro, roll_name
from hardpoint.present.inert import JOINER
from hardpoint.present.rolls import RollTable, roll_tables
from hardpoint.present.screen import Screen, entries_of

_MOST_WEIGHT = 10**15
_STARTING_NUMBER = re.compile(r"[-+]?\d+\D")  # an inline roll would print that alone


class Tables:
    def __init__(self, screen: Screen, game: Game) -> None:
        self.screen, self.game = screen, game

    @cached_property
    def _all(self) -> dict[str, RollTable]:
        rolls = roll_tables(self.screen, self.game.pack)
        listed = (table for entry in entries_of(self.game) for table in rolls.of_entry.get(entry.ref, ()))
        return {table.key: table for table in listed} | rolls.tables

    @cached_property
    def _names(self) -> dict[str, str]:
        """Those that players see choose first, so a secret never changes one of their names."""
        namer, names = Namer(), {}
        for table in sorted(self._all.values(), key=lambda table: table.hidden):
            name = roll_name(table.name)
            names[table.key] = namer.take(name, *([f"{name}-{roll_name(table.entry.pack.id)}"] if table.entry else []))
        return names

    def commands(self) -> str:
        lines = []
        for table in (table for table in self._all.values() if not _is_separate(table)):
            name = self._names[table.key]
            lines.append(f"!import-table --{name} --{'hide' if table.hidden else 'show'}\n")
            lines += (f"!import-table-item --{name} --{text} --{weight} --\n" for text, weight in self._items(table))
        return "".join(lines)

    def _items(self, table: RollTable) -> Iterator[tuple[str, int]]:
        """Equal texts are merged, since the Enhancement Suite keeps only the last of them."""
        weights = self._weights(table)
        scale = -(-weights.total() // (2 * _MOST_WEIGHT))
        yield from ((text, -(-weight // scale)) for text, weight in weights.items() if weight)

    def _weights(self, table: RollTable) -> Counter[str]:
        weights: Counter[str] = Counter()
        for result in table.results:
            ways = sum(totals.ways for totals in result.totals)
            if table.gathers:
                weights.update({t: ways * w for t, w in self._weights(self._all[result.steps[0].key]).items()})
            else:
                text = chat_text(result.whole_html)
                weights[JOINER + text if _STARTING_NUMBER.match(text) else text or "–"] += ways
        return weights

    def macros(self) -> Iterator[tuple[str, str]]:
        """A name and an action for each table that people roll."""
        result = self.screen.full.say(self.game.pack.language)("Result")
        for table in (table for table in self._all.values() if not table.column):
            parts = [self._all[step.key] for step in table.results[0].steps] if _is_separate(table) else [table]
            rolls = [(part.column or result, f"[[1t[{self._names[part.key]}]]]") for part in parts]
            yield self._names[table.key], macro(table.name, rolls, table.hidden)


def _is_separate(table: RollTable) -> bool:
    """It only rolls each of its columns, which takes a macro here."""
    return table.gathers and bool(table.entry and table.entry.table and table.entry.table.separately)
