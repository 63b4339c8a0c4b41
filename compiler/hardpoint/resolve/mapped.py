"""Fills a mapping's trees in from entries."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Failure, Where, error
from hardpoint.language.formula import FormulaError, Record, Run, as_text
from hardpoint.language.names import quoted
from hardpoint.language.numbers import is_too_large, stored
from hardpoint.library import LIBRARY
from hardpoint.load.mappings import Branch, Leaf, Mapping, Rule, read_mapping
from hardpoint.model import Edition, Entry, Game, Pack, Project, Values
from hardpoint.resolve.seen import Seen, Style, see

_FORMS = {"img": str, "system": dict, "flags": dict, "prototypeToken": dict}


class System(NamedTuple):
    """A game's mappings together. Homebrew's rules come first, and the first rule that fits an entry is used."""

    id: str
    rules: tuple[tuple[Rule, Pack], ...]


def read_system(project: Project, game: Game, problems: list[Diagnostic]) -> System:
    """Where packs name different systems, the last one counts."""
    needed = {id_ for pack in game.packs for id_ in (pack.id, *pack.needs)}
    mappings: dict[str, Mapping] = {}
    for pack in (pack for pack in project.packs.values() if pack.id in needed):
        before = len(problems)
        if mapping := read_mapping(pack, project.root, problems):
            inherited = (mappings[id_].system for id_ in reversed(pack.needs) if id_ in mappings)
            mappings[pack.id] = mapping._replace(system=mapping.system or next(inherited, ""))
            if not mappings[pack.id].system:
                hint = "add a line `system: ID`, with the `id` in the Foundry system's system.json"
                problems.append(error("bad-mapping", mapping.where, "this mapping does not name its system", hint))
        elif len(problems) > before:
            return System("", ())
    id_ = next((mapping.system for mapping in reversed(mappings.values())), "")
    used = [mapping for mapping in reversed(mappings.values()) if id_ and mapping.system == id_]
    return System(id_, tuple((rule, mapping.pack) for mapping in used for rule in mapping.rules))


def check_mappings(edition: Edition, on_entries: bool) -> list[Diagnostic]:
    """Bundled mappings are read only when they are used, unless they are the project's own."""
    problems: list[Diagnostic] = []
    packs = [pack for pack in edition.project.packs.values() if pack.own or pack.root != LIBRARY]
    mapped = {pack.id for pack in packs if (pack.root / "schemas" / pack.id / "exports").is_dir()}
    style = Style(edition)
    for game in (g for g in edition.games if any(mapped & {pack.id, *pack.needs} for pack in g.packs)):
        system = read_system(edition.project, game, problems)
        failed: dict[tuple[Any, ...], Diagnostic] = {}
        for entry in (entry for entries in game.lists.values() for entry in entries) if on_entries else ():
            try:
                if rule := rule_for(system, style, entry):
                    fill(system, style, entry, rule)
            except Failure as failure:
                failed.setdefault(failure.problems[0].span, failure.problems[0])
        problems += failed.values()
    return problems


def rule_for(system: System, style: Style, entry: Entry) -> tuple[Rule, Pack] | None:
    """An entry that is out of play gets no document. Raises Failure."""
    if entry.banned or not any(entry.kind in rule.kinds for rule, _ in system.rules):
        return None
    return _Filler(system, style, entry).rule(see(style, entry), ("actors", "items"))


def fill(system: System, style: Style, entry: Entry, rule: tuple[Rule, Pack]) -> Values:
    """Raises Failure."""
    return _Filler(system, style, entry).document(see(style, entry), *rule)


class _Filler:
    def __init__(self, system: System, style: Style, entry: Entry) -> None:
        self.system, self.style, self.entry = system, style, entry

    def _fail(self, where: Where, message: str, hint: str | None = None) -> Failure:
        problem = error("mapping-failed", where, f"for {quoted(self.entry.name)}, {message}", hint)
        return Failure("its mapping failed", [problem])

    def _run(self, seen: Seen, pack: Pack) -> Run:
        """All the formulas of one document share one allowance of work."""
        return Run(seen, partial(self.style.lookup, pack.id), None)

    def rule(self, seen: Seen, groups: tuple[str, ...]) -> tuple[Rule, Pack] | None:
        for rule, pack in self.system.rules:
            if seen.kind in rule.kinds and rule.group in groups and self._holds(rule.tree, self._run(seen, pack)):
                return rule, pack
        return None

    def document(self, seen: Seen, rule: Rule, pack: Pack) -> Values:
        given = {"name": seen.get("name"), "img": seen.get("image")}
        run = self._run(seen, pack)
        filled = self._parts(rule.tree, run)
        if rule.group == "actors":
            filled["items"] = [item for branch in rule.items for item in self._items(branch, run)]
        return self._named({key: value for key, value in given.items() if value} | filled, rule.tree)

    def _named(self, document: Values, tree: Branch) -> Values:
        for key in ("name", "type"):
            if type(document.get(key)) not in (str, int) or not str(document[key]).strip():
                raise self._fail(tree.where.at(key), f'"{key}" gives no text')
            document[key] = str(document[key])
        for key, form in _FORMS.items():
            if key in document and not isinstance(document[key], form):
                raise self._fail(tree.where.at(key), f'"{key}" must give {"text" if form is str else "a set of keys"}')
        return document

    def _holds(self, branch: Branch, run: Run) -> bool:
        return branch.when is None or bool(self._evaluate(branch.when, run))

    def _evaluate(self, leaf: Leaf, run: Run, as_data: bool = False) -> Any:
        try:
            run.spend(1)
            value = leaf.formula.continue_in(run)
            return _data(value, run) if as_data else value
        except FormulaError as problem:
            raise self._fail(leaf.where, f"this cannot be worked out: {problem}", problem.hint) from None

    def _parts(self, branch: Branch, run: Run) -> Values:
        return {key: value for key, part in branch.parts.items() if (value := self._value(part, run)) is not None}

    def _value(self, part: Any, run: Run) -> Any:
        if isinstance(part, Leaf):
            return self._evaluate(part, run, as_data=True)
        if isinstance(part, Branch):
            filled = self._parts(part, run) if self._holds(part, run) else None
            return None if part.parts and not filled else filled
        if isinstance(part, list):
            values = (self._value(item, run) for item in part for _ in self._turns(item, run))
            return [value for value in values if value is not None]
        return part

    def _turns(self, part: Any, run: Run) -> Iterator[Any]:
        try:
            yield from part.each.continue_in(run) if isinstance(part, Branch) and part.each else [None]
        except FormulaError as problem:
            raise self._fail(part.where.at("each"), f"this cannot be worked out: {problem}", problem.hint) from None

    def _items(self, branch: Branch, run: Run) -> Iterator[Values]:
        for _ in self._turns(branch, run):
            if not self._holds(branch, run):
                continue
            copied: Values = {}
            if branch.copy:
                seen = self._evaluate(branch.copy, run)
                if not isinstance(seen, Seen) or not (rule := self.rule(seen, ("items",))):
                    continue
                copied = self.document(seen, *rule)
            yield self._named(_merged(copied, self._parts(branch, run)), branch)


def _merged(under: Values, over: Values) -> Values:
    if not under:
        return over
    both = {k: _merged(under[k], v) for k, v in over.items() if isinstance(v, dict) and isinstance(under.get(k), dict)}
    return under | over | both


def _data(value: Any, run: Run) -> Any:
    if isinstance(value, str):
        run.spend(len(value) // 100)
    elif isinstance(value, Record):
        return value.label
    elif isinstance(value, list | dict):
        run.spend(len(value))
        if isinstance(value, list):
            return [_data(item, run) for item in value]
        return {as_text(key): _data(item, run) for key, item in value.items()}
    elif type(value) in (int, Fraction):
        if is_too_large(value):
            raise FormulaError(f"a number may have {limits.NUMBER_DIGITS} digits")
        return stored(value)
    return value
