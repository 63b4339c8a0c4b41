"""Gathers every phrase that can be translated. Run it to write docs/phrases.yaml again."""

import json
import re
from pathlib import Path

REPO = Path(__file__).resolve().parents[1]
LIST = REPO / "docs/phrases.yaml"
_HEAD = (
    "# Every phrase of the site, the handbook and the exports. To translate them, copy this file to\n"
    "# site_templates/_words/<language>.yaml and change the text after each colon. Keep the {names} in braces.\n"
)
_TEXT = r'"(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)*\''
# A phrase stands first in a call, or is one of two that a condition chooses between, or labels a download.
_CALL = re.compile(
    rf"(?:(?:\b_?say|\bHP\.t|(?<![\w.])_)(?:\([\w.]*\))?\(|\bDownload\([^\"\n]*?(?:\"\")?,)\s*"
    rf"({_TEXT})(?: if [\w. ]+ else ({_TEXT}))?"
)
_KIND_WORDS = re.compile(r"^(?:title|x-plural|description): (.*)", re.MULTILINE)


def phrases():
    paths = [
        *REPO.glob("compiler/**/*.py"),
        *REPO.glob("site_templates/**/*.html"),
        *REPO.glob("site_templates/**/*.js"),
    ]
    found = {text[1:-1] for path in paths for call in _CALL.findall(path.read_text("utf-8")) for text in call if text}
    found = {re.sub(r"\\(.)", r"\1", text) for text in found}
    for kind in ("rule", "table"):
        found.update(_KIND_WORDS.findall((REPO / f"schemas/_core/{kind}.yaml").read_text("utf-8")))
    return sorted(found, key=lambda phrase: (phrase.lower(), phrase))


def listing(translate=str):
    quoted = [(json.dumps(p, ensure_ascii=False), json.dumps(translate(p), ensure_ascii=False)) for p in phrases()]
    return _HEAD + "".join(f"{phrase}: {translation}\n" for phrase, translation in quoted)


if __name__ == "__main__":
    LIST.write_text(listing(), "utf-8")
