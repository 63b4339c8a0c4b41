"""The docs stay true to the command line, and to each other."""

import argparse
import os
import re

from hardpoint import cli
from support import REPO

PAGES = [REPO / "README.md", *sorted((REPO / "docs").glob("*.md"))]
START, END = "<!-- arguments -->\n", "<!-- end of arguments -->\n"


def argument_tables():
    commands = next(action for action in cli.parser()._actions if isinstance(action, argparse._SubParsersAction))
    for name, parser in commands.choices.items():
        yield f"### `hardpoint {name}`\n\n{parser.description}\n\n| Argument | Meaning |\n|---|---|\n"
        for action in parser._actions[1:]:
            value = action.metavar or "\\|".join(action.choices or ())
            yield f"| `{' '.join(filter(None, (*action.option_strings, value)))}` | {action.help} |\n"
        yield "\n"


def test_the_command_reference_lists_every_argument():
    """REFRESH=1 rewrites it."""
    page = REPO / "docs/commands.md"
    before, _, rest = page.read_text("utf-8").partition(START)
    wanted = before + START + "".join(argument_tables()) + END + rest.partition(END)[2]
    if os.environ.get("REFRESH"):
        page.write_text(wanted, "utf-8")
    assert page.read_text("utf-8") == wanted


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
        targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
        assert [target for target in targets if not (page.parent / target).exists()] == [], page.name


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
