"""`hardpoint roll`"""

import random
import re
from argparse import Namespace
from collections.abc import Iterator

from hardpoint.commands.roll.wording import bar_chart, with_modifier
from hardpoint.diagnostics import UsageError
from hardpoint.language.dice import Dice, DiceError, parse_dice
from hardpoint.language.numbers import format_number

MOST_TIMES = 10_000
_LIKE_DICE = re.compile(r"[\s(+-]*\d*d[\d%]+(k|\b)[^a-ce-gi-jm-wyz]*", re.IGNORECASE)


def run(args: Namespace) -> int:
    what, rng = " ".join(args.what), random.Random(args.seed)
    if not 1 <= args.times <= MOST_TIMES:
        raise UsageError(f"--times takes 1 to {MOST_TIMES:,}")
    try:
        dice = parse_dice(what)
    except DiceError as problem:
        if _LIKE_DICE.fullmatch(what):
            raise UsageError(f"{problem}; dice are written like d6, 2d6+1, 1d4x10 or 4d6kh3") from None
        # Only a table needs the compiler, which takes most of the time.
        from hardpoint.commands.roll.table import table_lines

        print(*table_lines(what, args, rng), sep="\n")
        return 0
    if args.band:
        raise UsageError("--band is for a table, not for dice")
    name = with_modifier(dice, args.mod)
    if args.odds:
        print(f"{name}: average {format_number(dice.mean + args.mod)}", *_odds(dice, args.mod), sep="\n")
    else:
        print(*(f"{name}: {dice.roll(rng) + args.mod}" for _ in range(args.times)), sep="\n")
    return 0


def _odds(dice: Dice, modifier: int) -> Iterator[str]:
    try:
        return bar_chart([(str(total + modifier), chance, "") for total, chance in dice.odds().items()])
    except DiceError as problem:
        raise UsageError(str(problem)) from None
