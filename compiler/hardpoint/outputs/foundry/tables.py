"""Roll tables. Foundry draws every result whose range holds the total, and rolls any result that is a table."""

from collections.abc import Iterator
from functools import partial

from hardpoint.model import Values
from hardpoint.outputs.foundry.compendium import Document
from hardpoint.outputs.foundry.module import TABLES, Module, document_id, inert
from hardpoint.present.rolls import RollTable, Step, Totals, formula, roll_tables


class Tables:
    def __init__(self, module: Module) -> None:
        self.module, self.rolls = module, roll_tables(module.screen, module.game.pack)

    def documents(self) -> Iterator[tuple[Document, RollTable | None]]:
        """In reading order; then those that only other tables roll."""
        listed = [table for entry in self.module.entries for table in self.rolls.of_entry.get(entry.ref, ())]
        tables = listed + [table for table in self.rolls.tables.values() if table.entry is None]
        extras = self.module.say("Rolled by other tables")
        for table in tables:
            folder = table.entry.chapter if table.entry else extras
            yield Document(TABLES, table.hidden, table.key, folder, partial(self._table, table)), table
        steps = (step for table in listed for result in table.results for step in result.steps)
        for key, step in {_key(step): step for step in steps if step.times.tree[0] != "num"}.items():
            yield Document(TABLES, self.rolls.tables[step.key].hidden, key, extras, partial(self._repeat, step)), None

    def _table(self, table: RollTable) -> Values:
        results = []
        for result in table.results:
            text = {"type": "text", "name": inert(result.name), "description": self.module.enriched(result.html)}
            onward = [one for step in result.steps for one in self._onward(step)]
            drawn = onward if table.gathers else [text, *onward]
            results += [_result(table.key, totals, n, one) for totals in result.totals for n, one in enumerate(drawn)]
        return self._document(table, table.name, formula(table.dice.tree), results)

    def _onward(self, step: Step) -> list[Values]:
        target = self.rolls.tables[step.key]
        uuid = self.module.uuid(TABLES, target.hidden, _key(step))
        one = {"type": "document", "name": inert(target.name), "description": "", "documentUuid": uuid}
        return [one] * (step.times.bounds[0] if step.times.tree[0] == "num" else 1)

    def _repeat(self, step: Step) -> Values:
        """A table that rolls another as often as its total: the nth result holds every total from n up."""
        target, (least, most) = self.rolls.tables[step.key], step.times.bounds
        [one] = self._onward(Step(step.key))
        results = [_result(_key(step), Totals(n, most, 1), 0, one) for n in range(1, most + 1)]
        if least < 1:
            results.append(
                _result(_key(step), Totals(least, 0, 1), 0, {"type": "text", "name": "–", "description": ""})
            )
        return self._document(target, f"{target.name} × {step.times.text}", formula(step.times.tree), results)

    def _document(self, table: RollTable, name: str, dice: str, results: list[Values]) -> Values:
        module, entry = self.module, table.entry
        about = module.footers[entry.pack if entry else module.game.pack]
        if entry:
            presenter, shown = module.screen.side(entry)
            about = f"{module.enriched(presenter.text(shown))}<p>{module.page_link(entry)}</p>{about}"
        return {
            "name": inert(name),
            "description": about,
            "formula": dice,
            "replacement": True,
            "displayRoll": True,
            "results": results,
            "flags": module.flags(entry) if entry else {},
        } | ({"img": module.image_path(entry.image.name)} if entry and entry.image else {})


def _key(step: Step) -> str:
    return step.key if step.times.tree[0] == "num" else f"{step.key}*{formula(step.times.tree)}"


def _result(key: str, totals: Totals, position: int, content: Values) -> Values:
    """The weight counts outcomes, so the odds also survive Foundry's Normalize button."""
    placed = {"range": [totals.low, totals.high], "weight": max(1, totals.ways), "drawn": False, "flags": {}}
    return {"_id": document_id(f"{key}@{totals.low}.{position}"), **content, **placed}
