"""Types an entry's values, resolving its references, links and images from the pack in which they were typed."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from hardpoint.diagnostics import Diagnostic, Trail, Where, error, warning
from hardpoint.language import links
from hardpoint.language.names import key_form, quoted
from hardpoint.language.pipes import overfull_rows
from hardpoint.load.coerce import Typer
from hardpoint.load.source import Source
from hardpoint.model import Field, Image, Mention, Mentions, Pack, Prose, Values
from hardpoint.resolve.images import ImageError, find_image
from hardpoint.resolve.index import Index

_RATING = r"[-+−–]?(?:\d*[dD][\d%]|\d)[\ddDkhl%./ +*x×−–-]{0,40}"
_RATED = re.compile(rf" (?:\(({_RATING})\)|({_RATING}))$")


class Binder(Typer):
    def __init__(self, index: Index, pack: Pack, where: Where, mentions: Mentions, problems: list[Diagnostic]) -> None:
        super().__init__(where, problems)
        self.index, self.pack, self.mentions = index, pack, mentions

    def reference(self, field: Field, raw: Any, trail: Trail) -> Any:
        if isinstance(raw, str):
            name, rating = self.name_and_rating(raw, field)
            return self._link(field, name, {"rating": rating}, trail, trail)
        named = next((value for key, value in raw.items() if key_form(key) == "ref"), None)
        if isinstance(named, str):
            extras = {key: value for key, value in raw.items() if key_form(key) != "ref"}
            name, rating = self.name_and_rating(named, field)
            return self._link(field, name, ({"rating": rating} if rating else {}) | extras, trail, (*trail, "ref"))
        return self._in_place(field, raw, trail)

    def name_and_rating(self, text: str, field: Field) -> tuple[str, str | None]:
        """`Mk 2` may be a whole name, and `Mk 2 3` that name with a rating."""
        text = text[2:-2].partition("|")[0].strip() if text[:2] == "[[" and text[-2:] == "]]" else text.strip()
        found = _RATED.search(text, max(0, len(text) - 60))
        if found is None or self.index.matches(text, self.pack, field.refs):
            return text, None
        first = found
        while found and not self.index.matches(text[: found.start()], self.pack, field.refs):
            found = _RATED.search(text, found.start() + 1)
        found = found or first
        return text[: found.start()], found[1] or found[2]

    def _link(self, field: Field, name: str, extras: Values, trail: Trail, name_trail: Trail) -> Values | None:
        target = self.index.find(name, self.pack, self.where.at(*name_trail), self.problems, field.refs)
        values = self.fields(field, extras, trail)
        self.refused |= target is None
        return {"ref": target.ref, "name": target.name, **values} if target else None

    def _in_place(self, field: Field, raw: Values, trail: Trail) -> Any:
        if any(kind.broken for kind in field.refs):
            self.refused = True
            return None
        holder = field.in_place_kind({key_form(key): None for key in raw}).in_place
        key = next(iter(raw), "")
        if len(raw) == 1 and isinstance(raw[key], str) and key_form(key) not in holder.properties:
            is_rating = _RATED.fullmatch(" " + raw[key])
            hint = f"write `{key} {raw[key]}`" if is_rating else f"write {{name: {key}, text: ...}}"
            return self.refuse("colon-in-text", trail, f"the colon makes {quoted(key)} a field's name", hint)
        if barred := [key for key in raw if key in ("secret", "gm", "extends", "id", "aliases", "image")]:
            message = f"an entry written in place cannot have {quoted(barred[0])}"
            hint = "make it an entry of its own, and name it here"
            return self.refuse("unknown-field", (*trail, barred[0]), message, hint, key=True)
        values = self.fields(holder, raw, trail)
        return values if "name" in values else self.refuse("missing-field", trail, 'this needs a "name" or a "ref"')

    def prose(self, text: str, trail: Trail) -> None:
        if links.has_marks(text):
            where, before, scanned = self.where.at(*trail), len(self.problems), links.scan(text)
            parts = [part if isinstance(part, str) else self._mention(part, where) for part in scanned]
            self.mentions[text] = Prose(tuple(parts), where)
            if len(self.problems) > before:
                self.problems[before:] = _at_every_use(self.problems[before:], scanned, where)
        for row in overfull_rows(text) if "|" in text else ():
            message = "this table row has more cells than the header, and the rest would be lost"
            span = self.where.at(*trail).span(needle=row)
            self.problems.append(error("lost-cells", span, message, "add a heading, or write \\| for a bar in a cell"))

    def _mention(self, mark: links.Mark, where: Where) -> str | Mention:
        if mark.form == "open":
            hint = "close it with ]], or write \\[[ if it is only text"
            self.problems.append(warning("open-link", where.span(needle="[["), "this [[ is never closed", hint))
            return mark.typed
        if mark.form == "image":
            image = self.image(mark.target, where, mark.typed)
            return Mention("image", mark.typed, mark.label, image=image) if image else mark.typed
        target = self.index.find(mark.target, self.pack, where, self.problems, needle=mark.typed)
        if target is None:
            return mark.typed
        # What was typed reads best, unless it is an address.
        is_path = "/" in mark.target and "/" not in target.name
        is_address = is_path or (mark.target == target.id and "-" in target.id and "-" not in target.name)
        return Mention(mark.form, mark.typed, mark.label or (target.name if is_address else mark.target), target.ref)

    def image(self, typed: str, where: Where, needle: str = "") -> Image | None:
        beside = where.source.path.parent if isinstance(where.source, Source) else self.pack.folder
        try:
            return find_image(typed, beside, self.pack, self.index.pictures)
        except ImageError as problem:
            self.problems.append(error("bad-image", where.span(needle=needle), str(problem), problem.hint))
            return None


def _at_every_use(problems: list[Diagnostic], scanned: list[str | links.Mark], where: Where) -> Iterator[Diagnostic]:
    """A link that is typed more than once has so far been reported at its first place each time."""
    uses = Counter(part.typed for part in scanned if not isinstance(part, str))
    for problem, count in Counter(problems).items():
        span = problem.span
        typed = span.text[span.column - 1 :][: span.width]
        spans = where.source.spans_of(typed, where.trail) if count > 1 and isinstance(where.source, Source) else []
        yield from (problem._replace(span=each) for each in (spans if 0 < len(spans) == uses[typed] else [span]))
