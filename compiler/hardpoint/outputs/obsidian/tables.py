"""Look-up tables for the Dice Roller plugin. It reads one range and one result a row, and no number below zero."""

from hashlib import blake2b

from hardpoint.model import Entry
from hardpoint.outputs.obsidian import markdown
from hardpoint.outputs.obsidian.markdown import Converter, escaped
from hardpoint.present.rolls import Result, RollTable, RollTables, Step, formula


class DiceTables:
    """Those of one game. `picks` is the path of the note that holds the picks among kinds."""

    def __init__(self, rolls: RollTables, notes: dict[str, str], picks: str, convert: Converter) -> None:
        self.rolls, self.notes, self.picks, self.convert = rolls, notes, picks, convert

    def rollers(self, entry: Entry) -> str:
        """A button for each band."""
        tables = [table for table in self.rolls.of_entry.get(entry.ref, ()) if not table.column]
        return "\n".join(f"- **{escaped(table.name)}** {self._roller(Step(table.key))}" for table in tables)

    def tables(self, tables: list[RollTable], heading: str) -> str:
        """`heading` stands over the results of a table that is not a column."""
        titled = len(tables) > 1 or not all(table.entry for table in tables)
        parts = (f"### {escaped(t.name)}\n\n" * titled + self._table(t, t.column or heading) for t in tables)
        return "\n\n".join(parts)

    def _roller(self, step: Step) -> str:
        table = self.rolls.tables[step.key]
        times = formula(step.times.tree)
        note = self.notes[table.entry.ref] if table.entry else self.picks
        return f"`dice: {'' if times == '1' else times}[[{note}^{_block_id(table)}]]`"

    def _table(self, table: RollTable, heading: str) -> str:
        lines = sorted((totals, self._cell(result)) for result in table.results for totals in result.totals)
        shift = max(0, -lines[0][0].low)
        rows = [[f"dice: {formula(table.dice.tree)}" + f"+{shift}" * bool(shift), escaped(heading)]]
        for (low, high, _), cell in lines:
            rows.append([str(low + shift) + f"-{high + shift}" * (high > low), cell])
        return f"{markdown.table(rows)}\n\n^{_block_id(table)}"

    def _cell(self, result: Result) -> str:
        parts = [self.convert.cell(result.whole_html)]
        for step in result.steps:
            column = self.rolls.tables[step.key].column if len(result.steps) > 1 else ""
            parts.append(f"*{escaped(column)}:* " * bool(column) + self._roller(step))
        # The plugin passes over an empty cell.
        return " ".join(filter(None, parts)) or "–"


def _block_id(table: RollTable) -> str:
    is_main = table.entry and table.key == table.entry.ref
    return "roll" if is_main else f"roll-{blake2b(table.key.encode(), digest_size=4).hexdigest()}"
