"""What the tests of rolling, the builders and the GM screen share."""

import base64
import json

from support import REPO, read_tree

KITCHEN = read_tree(REPO / "tests/fixtures/kitchen")


def load_dice(page, *throws):
    """The next random numbers are these, from 0 to 1, and after them the last again."""
    page.evaluate("throws => { Math.random = () => throws.length > 1 ? throws.shift() : throws[0] }", list(throws))


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link_to(draft):
    return "#v1=" + base64.urlsafe_b64encode(json.dumps(draft).encode()).decode().rstrip("=")


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
