"""Spares WeasyPrint work that changes nothing in a strip."""

from typing import Any

from weasyprint import css, layout
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

_compute = css.ComputedStyle.__missing__
# For each property that is simply inherited or initial, the names by which a style sheet could set it.
_SET_BY = {
    name: {name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)}
    for name in INITIAL_VALUES.keys() - (INITIAL_NOT_COMPUTED - INHERITED) - {"display", "float", "page", "position"}
    for logical in [css.PHYSICAL_FUNCTIONS.get(name)]
    if not name.startswith("text_decoration_")
}


def _value(style: Any, name: str) -> Any:
    """Most properties of most elements are never set."""
    if style.parent_style is None or name not in _SET_BY or not style.cascaded.keys().isdisjoint(_SET_BY[name]):
        return _compute(style, name)
    value = style[name] = style.parent_style[name] if name in INHERITED else INITIAL_VALUES[name]
    return value


def take() -> None:
    css.ComputedStyle.__missing__ = _value
    layout.make_margin_boxes = lambda *_: ()  # a strip has no margins
