"""Follows a page of the docs as its reader would: saves each file that it shows, and types each command."""

import re
import shlex

from support import REPO

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def follow(page, folder, run):
    """`run(folder, words)` returns all that a command printed. Returns the folder that the reader ends up in."""
    for language, text in _BLOCK.findall((REPO / "docs" / page).read_text("utf-8")):
        if language != "console":
            first, _, rest = text.partition("\n")
            path = folder / re.fullmatch(r"# (\S+)", first)[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text if language == "yaml" else rest, "utf-8")
            continue
        for command, *answers in (step.splitlines() for step in re.split(r"(?m)^\$ ", text)[1:]):
            words = shlex.split(command)
            if words[0] == "cd":
                folder /= words[1]
            else:
                printed = run(folder, words)
                assert [line for line in answers if line not in printed] == [], f"{command}\n{printed}"
    return folder
