"""Which kinds are played, and so are worth a character sheet or a stat block in another tool."""

from functools import lru_cache

from hardpoint.model import Field, Kind


@lru_cache(maxsize=1024)
def is_played(kind: Kind) -> bool:
    """It has something to track during play, or a list of things that roll dice."""
    return any(field.track or _rolls_dice(field.items) for field in kind.own.properties.values())


def _rolls_dice(item: Field | None) -> bool:
    parts = item.properties.values() if item and not item.refs else ()
    return any(part.format == "dice" for part in parts)
