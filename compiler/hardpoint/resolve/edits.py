"""`set`, `remove` and `add`, which variants and patches share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hardpoint.diagnostics import Diagnostic, Trail, Where, error
from hardpoint.language.names import fold, key_form, quoted
from hardpoint.model import Change, Mentions, Pack, Patch, Values, locate
from hardpoint.resolve import paths
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.index import Draft, Index
from hardpoint.resolve.paths import CLEARED, PathError, Place


@dataclass(eq=False, repr=False, slots=True)
class State:
    """An entry on its way through inheritance and patches. Lists and dicts inside `values` are never changed."""

    draft: Draft
    values: Values
    mentions: Mentions
    origins: dict[Trail, Where] = field(default_factory=dict)
    parent: "State | None" = None
    patches: tuple[Patch, ...] = ()
    banned: bool = False
    incomplete: bool = False  # its parent or its kind is unusable, so what it lacks is not its own fault

    def locate(self, trail: Trail) -> Where:
        return locate(self.draft.item.where, self.origins, trail)


class Edit(NamedTuple):
    change: Change
    key: tuple[str, ...]  # what it touched
    where: Where


class Editor:
    def __init__(self, state: State, index: Index, pack: Pack, problems: list[Diagnostic]) -> None:
        self.state, self.index, self.pack, self.problems = state, index, pack, problems
        self.edits: list[Edit] = []

    def apply(self, raw: Values, where: Where) -> None:
        steps: dict[str, Callable[[str, Place, Any, Where], None]]
        steps = {"set": self.set, "remove": self._remove, "add": self._add}
        given = {key_form(key): value for key, value in raw.items()}
        for action, step in steps.items():
            for path, value in given[action].items() if isinstance(given.get(action), dict) else ():
                try:
                    step(path, self.place(path), value, where.at(action, path))
                except PathError as problem:
                    self._refuse(problem, where.at(action, path), key=True)

    def place(self, path: str) -> Place:
        return paths.follow(self.state.draft.kind.whole, self.state.values, path)

    def _refuse(self, problem: PathError, where: Where, key: bool = False) -> None:
        if str(problem) and not self.state.incomplete:
            self.problems.append(error("bad-path", where.span(key), str(problem), problem.hint))

    def _binder(self, where: Where) -> Binder:
        return Binder(self.index, self.pack, where, self.state.mentions, self.problems)

    def _write(self, trail: Trail, value: Any, where: Where) -> None:
        state = self.state
        state.values = paths.replaced(state.values, trail, value)
        state.origins = {t: origin for t, origin in state.origins.items() if t[: len(trail)] != trail} | {trail: where}

    def _drop(self, trail: Trail, items: list[Any], position: int) -> None:
        """Later items move up, and keep the places where they were typed."""
        state, depth = self.state, len(trail)
        typed = {(*trail, i): state.locate((*trail, i)) for i in range(position, len(items))} | state.origins
        state.origins = {}
        for old, origin in typed.items():
            if old[:depth] != trail or len(old) == depth or int(old[depth]) < position:
                state.origins[old] = origin
            elif old[depth] != position:
                state.origins[(*trail, int(old[depth]) - 1, *old[depth + 1 :])] = origin
        state.values = paths.replaced(state.values, (*trail, position), CLEARED)

    def set(self, path: str, place: Place, raw: Any, where: Where) -> None:
        value = None
        if place.trail == ("name",) and not (raw and str(raw).strip()):
            raise PathError("an entry cannot be left without a name")
        if raw is not None and raw != "":
            value = self._binder(where).value(place.field, raw, ())
            if place.field and place.field.shorthand and value and "roll" in (place.value or ()):
                value = {"roll": place.value["roll"]} | value  # a new result for a row keeps its place on the die
            if place.trail == ("image",) and value:
                value = self._binder(where).image(value, where)
            self._write(place.trail, value, where)
        elif isinstance(place.trail[-1], int):
            self._drop(place.trail[:-1], _at(self.state.values, place.trail[:-1]), place.trail[-1])
        elif place.value is not None:
            self._write(place.trail, CLEARED, where)
        change = Change("set", path, " ".join(place.titles), place.field, place.value, value)
        self.edits.append(Edit(change, place.key, where))

    def _list(self, place: Place) -> list[Any]:
        if not isinstance(place.value, list | None) or (place.field and "array" not in place.field.types):
            raise PathError(f"{quoted(place.trail[-1])} is not a list", "use set to change it")
        return _at(self.state.values, place.trail) or []

    def _remove(self, path: str, place: Place, raw: Any, where: Where) -> None:
        for number, given in enumerate(raw if isinstance(raw, list) else [raw]):
            items, name = self._list(place), paths.item_name(given)
            if not name:
                raise PathError(
                    f"this does not say what to take out of {quoted(path)}", "name an item; `set` clears all"
                )
            found = paths.positions(items, name) or self._references_to(name, place, items)
            if found:
                self._drop(place.trail, items, found[0])
                self._note("remove", path, place, items[found[0]], None, where.at(number))
            else:
                self._refuse(paths.missing_item(place._replace(value=items), name), where.at(number))

    def _references_to(self, name: str, place: Place, items: list[Any]) -> list[int]:
        """Finds a reference by any name that its target has."""
        kinds = place.field.items.refs if place.field and place.field.items else ()
        refs = [draft.ref for draft in self.index.matches(name, self.pack, kinds)] if kinds else []
        return [i for i, item in enumerate(items) if isinstance(item, dict) and item.get("ref") in refs]

    def _add(self, path: str, place: Place, raw: Any, where: Where) -> None:
        before = self._list(place)
        raw = raw if place.field or isinstance(raw, list) or not raw else [raw]
        added = self._binder(where).value(place.field, raw, ()) if raw else []
        known = {self._identity(item): i for i, item in reversed(list(enumerate(before)))}
        items, origins = list(before), {}
        for number, item in enumerate(added or ()):
            position = known.pop(self._identity(item) or "\0", len(items))
            self._note("add", path, place, before[position] if position < len(before) else None, item, where.at(number))
            items[position : position + 1] = [item]
            origins[(*place.trail, position)] = where.at(number)
        state, depth = self.state, len(place.trail) + 1
        state.values = paths.replaced(state.values, place.trail, items)
        state.origins = {t: origin for t, origin in state.origins.items() if t[:depth] not in origins} | origins

    def _identity(self, item: Any) -> str:
        """What makes an added item replace another. Only a table's rows are known by their roll or their text."""
        is_named = isinstance(item, str) or (isinstance(item, dict) and "name" in item)
        return fold(paths.item_name(item)) if is_named or self.state.draft.kind.name == "table" else ""

    def _note(self, action: str, path: str, place: Place, old: Any, new: Any, where: Where) -> None:
        change = Change(action, path, " ".join(place.titles), place.field.items if place.field else None, old, new)
        self.edits.append(Edit(change, (*place.key, fold(paths.item_name(old if new is None else new))), where))


def _at(values: Any, trail: Trail) -> Any:
    for step in trail:
        values = values.get(step) if isinstance(values, dict) else values and values[step]
    return values
