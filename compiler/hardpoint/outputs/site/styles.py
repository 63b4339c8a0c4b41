"""The part of the stylesheet that comes from the theme and the games' accents."""

from hardpoint.model import Edition
from hardpoint.present import colors
from hardpoint.present.theme import Theme, accent_of


def color_css(edition: Edition, theme: Theme) -> str:
    """Paper gets the default light colours, whatever the theme."""
    light, dark = theme.grounds["light"], theme.grounds["dark"]
    css = _scheme(edition, colors.DEFAULTS["light"])
    if light != colors.DEFAULTS["light"]:
        css += f"@media screen {{\n{_scheme(edition, light)}}}\n"
    return f"{css}@media screen and (prefers-color-scheme: dark) {{\n{_scheme(edition, dark)}}}\n"


def _scheme(edition: Edition, ground: colors.Ground) -> str:
    settings, shared = edition.project.settings, colors.palette(ground)
    # In a site of one game, the pages that belong to no game take its accent too.
    games = {":root": edition.games[0] if len(edition.games) == 1 else None}
    games |= {f'[data-accent="{game.pack.id}"]': game for game in edition.games}
    rules = [(":root", shared)]
    rules += [
        (name, colors.accents(accent_of(settings, game), ground, shared["panel"])) for name, game in games.items()
    ]
    return f":root {{ color-scheme: {'dark' if ground.is_dark else 'light'}; }}\n" + "".join(
        f"{selector} {{ {' '.join(f'--{name}: {color};' for name, color in values.items())} }}\n"
        for selector, values in rules
    )
