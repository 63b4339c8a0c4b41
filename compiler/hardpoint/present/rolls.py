"""Every form of table as plain roll tables, which is all that other tools have: one roll, and one result for it.

Each band and each column that is rolled by itself becomes a table. So does a pick among the entries of a kind.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hardpoint.language.dice import Dice, DiceError, Tree, parse_dice
from hardpoint.language.names import fold
from hardpoint.model import Entry, Game, Kind, Pack, Roll, Row, Table, Then
from hardpoint.present.inert import punctuated
from hardpoint.present.markup import escape
from hardpoint.present.rows import row_writers
from hardpoint.present.screen import Screen, entries_of
from hardpoint.present.values import Writer
from hardpoint.present.views import result_html

_DEEPEST = 5  # Foundry gives up on a table that is nested further
_MOST_WAYS = 10**15  # beyond this a browser would round a weight
_ONCE = parse_dice("1")


class Totals(NamedTuple):
    low: int
    high: int
    ways: int  # how many of the dice's outcomes give one of them


class Step(NamedTuple):
    """A roll that the tool can make by itself."""

    key: str
    times: Dice = _ONCE


class Result(NamedTuple):
    totals: tuple[Totals, ...]
    name: str
    html: str  # says in words what to roll next, whether or not there is a step for it
    steps: tuple[Step, ...] = ()

    @property
    def whole_html(self) -> str:
        if not self.name:
            return self.html.strip()
        return punctuated(f'<b class="item-name">{escape(self.name)}</b> {self.html}'.strip())


class RollTable(NamedTuple):
    key: str  # stable, and unique in the edition
    name: str
    dice: Dice
    results: tuple[Result, ...]
    entry: Entry | None  # None for a pick among a kind
    hidden: bool
    column: str = ""  # set where it is one column of another table
    gathers: bool = False  # its results only roll its columns


def formula(tree: Tree, inside: str = "") -> str:
    """Dice in the notation that Foundry, Roll20 and Dice Roller share: a d66 is `1d6*10+1d6`."""
    match tree:
        case ("num", number):
            return str(number)
        case ("roll", count, sides, keep):
            return f"{count}d{sides}" + (f"k{'h' if keep > 0 else 'l'}{abs(keep)}" if keep else "")
    sign, left, right = tree
    text = formula(left, sign if sign == "*" else "") + sign + formula(right, sign)
    return f"({text})" if sign != "*" and inside in ("*", "-") else text


@lru_cache(maxsize=1024)
def formula_of(text: str) -> str | None:
    """None for text that is not dice."""
    try:
        return formula(parse_dice(text).tree)
    except DiceError:
        return None


def _outcomes(tree: Tree) -> int:
    if tree[0] in ("num", "roll"):
        return 1 if tree[0] == "num" else int(tree[2] ** tree[1])
    return _outcomes(tree[1]) * _outcomes(tree[2])


def _totals(dice: Dice, rows: Iterable[Sequence[Roll]]) -> list[tuple[Totals, ...]]:
    """Those of each row. An open end stops where the dice do."""
    (least, most), outcomes = dice.bounds, min(_outcomes(dice.tree), _MOST_WAYS)

    def closed(roll: Roll) -> Totals:
        (low, high), (top, bottom) = roll.range, roll.chance.as_integer_ratio()
        low = min(least, least if high is None else high) if low is None else low
        return Totals(low, max(most, low) if high is None else high, -(-top * outcomes // bottom))

    return [tuple(map(closed, rolls)) for rolls in rows]


class RollTables:
    """Those of one game, by key. A table's own key is its entry's ref, which stands for its first band."""

    def __init__(self, screen: Screen, game: Game) -> None:
        self.screen, self.game = screen, game
        self.tables: dict[str, RollTable] = {}
        self.of_entry: dict[str, list[RollTable]] = {}
        self._rolled = {e.ref: e for e in entries_of(game) if e.table and e.table.dice}
        self._depths: dict[str, int] = {}
        self._onward_bands: dict[str, set[str]] = {}  # of the tables that each one rolls, at any depth
        self._open: list[str] = []
        self._picks: set[str] = set()
        for ref in self._rolled:
            self._add(ref)

    def _add(self, ref: str) -> None:
        if ref in self._depths:
            return
        self._depths[ref], self._onward_bands[ref] = 0, set()
        self._open.append(ref)
        presenter, entry = self.screen.side(self._rolled[ref])
        if entry.table and entry.table.dice:
            writer = row_writers(presenter).get(entry) or presenter.writer(entry)
            bands = entry.table.bands or (None,)
            self.of_entry[ref] = [t for b in bands for t in self._band(entry, entry.table, entry.table.dice, b, writer)]
            self.tables |= {table.key: table for table in self.of_entry[ref]}
            self._depths[ref] += _has_columns_apart(entry.table)
        self._open.pop()

    def _band(self, entry: Entry, table: Table, dice: Dice, band: str | None, writer: Writer) -> Iterator[RollTable]:
        chosen = fold(band) if band and band != table.bands[0] else ""
        key = f"{entry.ref}#{chosen}" if chosen else entry.ref
        name = entry.name + (f" ({band})" if band else "") + (f" ({writer.say('Out of play')})" if entry.banned else "")
        hidden = entry.ref in self.screen.hidden
        totals = _totals(dice, (row.rolls_in(band) for row in table.rows))

        def result(row: Row, its_totals: tuple[Totals, ...], columns: range) -> Result:
            onward = [then for i in columns for then in row.cells[i].then] if row.cells else []
            # A row's own `then` counts once however many columns give that row, which no tool can know.
            onward += () if table.separately else row.then
            steps = tuple(step for then in onward if (step := self._step(table, then, chosen, writer)))
            return Result(its_totals, row.name, _words(table, row, columns, writer), steps)

        def results(columns: range) -> tuple[Result, ...]:
            return tuple(result(row, its, columns) for row, its in zip(table.rows, totals, strict=True) if its)

        if not _has_columns_apart(table):
            yield RollTable(key, name, dice, results(range(len(table.columns))), entry, hidden)
            return
        steps = tuple(Step(f"{key}|{position}") for position in range(len(table.columns)))
        if table.across:
            picks = zip(_totals(table.across, table.column_rolls), steps, strict=True)
            top = tuple(Result(its, "", "", (step,)) for its, step in picks if its)
        else:
            top = (Result((Totals(1, 1, 1),), "", "", steps),)
        yield RollTable(key, name, table.across or parse_dice("1d1"), top, entry, hidden, gathers=True)
        for position, (column, step) in enumerate(zip(table.columns, steps, strict=True)):
            one = results(range(position, position + 1))
            yield RollTable(step.key, f"{name}: {column}", dice, one, entry, hidden, column or str(position + 1))

    def _step(self, table: Table, then: Then, band: str, writer: Writer) -> Step | None:
        """None where people must roll: to avoid repeats, in a circle, too deep for tools, or to carry a band on."""
        caller = self._open[-1]
        key = self._pick(then.kind, caller in self.screen.hidden, writer) if then.kind else then.table
        if key in self._rolled and len(self._open) <= _DEEPEST:
            self._add(key)
        if key is None or key not in self.tables or (then.unique and then.times.bounds[1] > 1):
            return None
        depth = self._depths.get(key, 0) + (1 if then.times.tree[0] == "num" else 2)
        target = self.tables[key].entry
        bands = [fold(name) for name in target.table.bands] if target and target.table else []
        onward = self._onward_bands.get(key, set())
        if depth + _has_columns_apart(table) > _DEEPEST or (band in onward and band not in bands[1:]):
            return None
        self._depths[caller] = max(self._depths[caller], depth)
        self._onward_bands[caller] |= {*bands[1:], *onward}
        return Step(f"{key}#{band}" if band in bands[1:] else key, then.times)

    def _pick(self, kind: Kind, hidden: bool, writer: Writer) -> str | None:
        """None where some of the choices are not in this export, so that the odds would be wrong."""
        key = f"{self.game.pack.id}:{kind.id}" + ":gm" * hidden
        if key not in self._picks:
            self._picks.add(key)
            outside = self.screen.full.edition.outside.values()
            every = self.game.lists.get(kind, ())
            choices = [entry for entry in every if not entry.banned and (hidden or entry.ref not in self.screen.hidden)]
            if not choices or any(entry.kind is kind and entry.pack.game == self.game.base.id for entry in outside):
                return None
            links = (writer.link(entry.ref, entry.name) for entry in choices)
            results = tuple(Result((Totals(n, n, 1),), "", link) for n, link in enumerate(links, 1))
            name = writer.say("Random {kind}", kind=kind.title) + (f" ({writer.say('GM only')})" if hidden else "")
            dice = Dice(f"d{len(choices)}", ("roll", 1, len(choices), 0))
            self.tables[key] = RollTable(key, name, dice, results, None, hidden)
        return key if key in self.tables else None


@lru_cache(maxsize=16)
def roll_tables(screen: Screen, pack: Pack) -> RollTables:
    """Those of the game that `pack` heads, made once for all the exports."""
    return RollTables(screen, screen.full.edition.game_of(pack))


def _has_columns_apart(table: Table) -> bool:
    return table.separately or table.across is not None


def _words(table: Table, row: Row, columns: range, writer: Writer) -> str:
    if not (row.cells or row.note):
        return punctuated(result_html(row, writer))
    cells = [(table.columns[i], html) for i in columns if row.cells and (html := result_html(row.cells[i], writer))]
    labelled = [f"<i>{escape(column)}:</i> {html}" if columns[1:] and column else html for column, html in cells]
    note = f"<i>({writer.text(row.note, inline=True)})</i>" if row.note else ""
    return punctuated(" ".join(filter(None, ("; ".join(labelled), result_html(row, writer), note))))
