"""The colours of a theme. From a few that the author chose, it works out the rest so that all text can be read."""

import colorsys
from collections.abc import Iterable
from typing import NamedTuple

DEFAULT_ACCENT = "#b4441c"
READABLE = 4.5  # the contrast that WCAG AA asks of small text
_BLACK, _WHITE = "#000000", "#ffffff"
_MEANINGS = {"good": "#1f8a47", "warn": "#b57d00", "bad": "#d22b2b", "homebrew": "#7b45cc"}


class Ground(NamedTuple):
    """The three colours that a scheme grows from."""

    background: str
    surface: str
    text: str

    @property
    def is_dark(self) -> bool:
        return _is_dark(self.background)

    @property
    def sunken(self) -> str:
        return mix(self.surface, self.text, 0.06) if self.is_dark else mix(self.background, self.text, 0.045)

    @property
    def backs(self) -> tuple[str, ...]:
        return self.background, self.surface, self.sunken


DEFAULTS = {"light": Ground("#f1efe9", "#fdfcf9", "#1a1d21"), "dark": Ground("#101317", "#191d23", "#e9e7e1")}


def _channels(color: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(color[1:])]


def _color(channels: Iterable[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def _luminance(color: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _is_dark(color: str) -> bool:
    return contrast(color, _WHITE) > contrast(color, _BLACK)


def mix(color: str, other: str, share: float) -> str:
    return _color(a + (b - a) * share for a, b in zip(_channels(color), _channels(other), strict=True))


def readable(color: str, backs: tuple[str, ...], least: float = READABLE + 0.1) -> str:
    """`color`, made only as much lighter or darker as it takes to stand out on each of `backs`."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))
    end, steps = float(_is_dark(backs[0])), 25
    for step in range(steps + 1):
        color = _color(colorsys.hls_to_rgb(hue, lightness + (end - lightness) * step / steps, saturation))
        if all(contrast(color, back) >= least for back in backs):
            break
    return color


def ground(scheme: str, chosen: dict[str, str]) -> Ground:
    default = DEFAULTS[scheme]
    background = chosen.get("background", default.background)
    lifted = mix(background, _WHITE, 0.04 if _is_dark(background) else 0.7)
    surface = chosen.get("surface", lifted if "background" in chosen else default.surface)
    text = DEFAULTS["dark" if _is_dark(background) else "light"].text
    return Ground(background, surface, chosen.get("text") or readable(text, (background, surface), 7))


def palette(base: Ground) -> dict[str, str]:
    """The colours that all games share, by the names of their CSS variables."""
    # With room to spare, since they also stand on an accent's tint.
    least = 7 if base.is_dark else 5.4
    panel = mix(base.surface, _WHITE, 0.09) if base.is_dark else readable(base.text, (_WHITE,), 14)
    return {
        "bg": base.background,
        "surface": base.surface,
        "sunken": base.sunken,
        "ink": base.text,
        "muted": readable(mix(base.text, base.background, 0.36), base.backs, least),
        "line": mix(base.background, base.text, 0.16),
        "line-strong": mix(base.background, base.text, 0.52),
        "panel": panel,
        "on-panel": readable("#f4f2ec", (panel,), 7),
    } | {name: readable(color, base.backs, least) for name, color in _MEANINGS.items()}


def accents(accent: str, base: Ground, panel: str) -> dict[str, str]:
    """The accent as a fill is the one that was typed. As text it may be lighter or darker."""
    soft = mix(base.surface, accent, 0.1)
    return {
        "accent": accent,
        "on-accent": _WHITE if _is_dark(accent) else _BLACK,
        "accent-soft": soft,
        "accent-ink": readable(accent, (*base.backs, soft), 6 if base.is_dark else READABLE + 0.1),
        "accent-bright": readable(accent, (panel,), 5.5),
    }
