"""One field's value as HTML."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from hardpoint.language.formula import FormulaError, as_text
from hardpoint.language.numbers import exact
from hardpoint.model import Edition, Field, Mention, Mentions, Values
from hardpoint.present import markdown, markup
from hardpoint.present.markup import escape
from hardpoint.present.words import Say

_SHOWN_APART = ("ref", "name", "rating", "text", "note", "tags")
_label = lru_cache(maxsize=1024)(escape)


def is_shown(field: Field | None, value: Any) -> bool:
    return value is not False and value != [] and value != {} and not (field and field.hidden)


def is_reference(field: Field | None, item: Values) -> bool:
    """Any other object may have a field of its own called `ref`."""
    return "ref" in item and bool(field and (field.items or field).refs)


def scalar_text(field: Field | None, value: Any) -> str:
    """A number or a word as it prints, with its `x-show`."""
    value = exact(value) if type(value) is float else value
    try:
        return str(field.show.evaluate(None, None, {"value": value})) if field and field.show else as_text(value)
    except FormulaError:
        return as_text(value)


@lru_cache(maxsize=4096, typed=True)
def _scalar_html(field: Field | None, value: Any) -> str:
    """Remembered, since a kind's entries share most of their numbers and words."""
    html = escape(value if type(value) is str and not (field and field.show) else scalar_text(field, value))
    if field and field.format == "dice" and not field.show and "d" in html.lower():
        return markup.dice(html)
    return markdown.with_dice(html)


class Writer:
    """Writes the values of one entry or pack, whose links are in `mentions`."""

    def __init__(self, edition: Edition, mentions: Mentions, say: Say, embed: Callable[[str], str] | None) -> None:
        self.edition, self.mentions, self.say, self.embed = edition, mentions, say, embed

    def text(self, text: str, inline: bool = False) -> str:
        prose = self.mentions.get(text)
        return markdown.render(prose.parts if prose else (text,), self._mention, inline) if text else ""

    def link(self, ref: str, label: str) -> str:
        """Plain words, where the target has no page in this edition."""
        target = self.edition.entries.get(ref)
        return markup.link(target, escape(label)) if target else escape(label)

    def _mention(self, mention: Mention) -> str:
        if mention.image:
            return markup.image(mention.image, mention.label)
        if mention.form == "embed" and self.embed:
            return self.embed(mention.ref)
        return self.link(mention.ref, mention.label)

    def value(self, field: Field | None, value: Any) -> str:
        """A phrase, for a tile, a list's cell or the middle of a line."""
        if field and field.format == "markdown" and isinstance(value, str):
            return self.text(value, inline=True)
        if type(value) in (str, int):
            return _scalar_html(field, value)
        if isinstance(value, list):
            if field and field.show and not any(isinstance(item, dict | list) for item in value):
                return escape(scalar_text(field, [exact(item) for item in value]))
            has_commas = any(isinstance(item, list) or (isinstance(item, dict) and len(item) > 3) for item in value)
            joint = "; " if has_commas else ", "
            return joint.join([self.value(field and field.child(i), item) for i, item in enumerate(value)])
        if isinstance(value, dict):
            return self.line(field, value)
        if isinstance(value, bool) and not (field and field.show):
            return escape(self.say("Yes" if value else "No"))
        return _scalar_html(field, value)

    def name(self, field: Field | None, item: Values) -> str:
        if not is_reference(field, item):
            return escape(as_text(item["name"])) if type(item.get("name")) in (str, int) else ""
        rating = " " + self.value(None, item["rating"]) if "rating" in item else ""
        return self.link(item["ref"], item["name"]) + rating

    def facts(self, field: Field | None, item: Values) -> list[str]:
        """The labelled values of a list item, besides its name and its text."""
        holder, found = field and field.holder(item), []
        apart = _SHOWN_APART if field and field.refs else ("name", "text") if self.name(field, item) else ("text",)
        for key, value in item.items():
            if key not in apart and is_shown(part := holder and holder.child(key), value):
                label = _label(part.title if part and part.name == key else key)
                is_flag = value is True and not (part and part.show)
                shown = label if is_flag else f'<span class="label">{label}</span> {self.value(part, value)}'
                found.append(f'<span class="fact">{shown}</span>')
        return found

    def line(self, field: Field | None, item: Values) -> str:
        name, facts = self.name(field, item), self.facts(field, item)
        rest = " ".join(filter(None, (*facts, self._own_text(field, item, inline=True))))
        return f"{name} ({rest})" if name and rest else name or rest

    def _own_text(self, field: Field | None, item: Values, inline: bool = False) -> str:
        if "text" not in item or not is_shown(part := field and field.holder(item).child("text"), item["text"]):
            return ""
        if part and part.format == "markdown":
            return self.text(item["text"], inline)
        return self.value(part, item["text"]) if inline else f"<p>{self.value(part, item['text'])}</p>"

    def target_text(self, field: Field, item: Values) -> str:
        """The text of the entry that a reference names, with its rating filled in, if `field` prints that."""
        target = self.edition.find(item["ref"]) if isinstance(item.get("ref"), str) else None
        if target is None or not field.expands(target.text):
            return ""
        prose, rating = target.mentions.get(target.text), as_text(exact(item.get("rating", "X")))
        parts = [
            p.replace("{rating}", rating) if isinstance(p, str) else p
            for p in (prose.parts if prose else [target.text])
        ]
        return markdown.render(parts, Writer(self.edition, {}, self.say, None)._mention)

    def paragraph(self, holder: Field, field: Field | None, item: Values) -> str:
        """A list item in full. `holder` is the entry's field that it is in."""
        name, facts = self.name(field, item), self.facts(field, item)
        body = self.target_text(holder, item) + self._own_text(field, item)
        if field and field.refs and "ref" not in item:
            body += f'<p class="item-note">{self.text(item["note"], inline=True)}</p>' if "note" in item else ""
            facts += [f'<span class="tag">{escape(tag)}</span>' for tag in item.get("tags", ())]
        head = " ".join([f'<b class="item-name">{name}</b>', *facts] if name else facts)
        if not body or (phrase := markdown.unwrapped(body)):
            return f'<p class="item">{head}' + (f' <span class="item-text">{phrase}</span></p>' if body else "</p>")
        return f'<div class="item"><p>{head}</p>{body}</div>'
