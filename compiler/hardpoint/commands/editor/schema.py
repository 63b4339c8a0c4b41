"""JSON Schemas (draft 7, which editors know best) for files as they are typed.

They follow `load.coerce.Typer`, and refuse only what it is sure to refuse. One schema object covers every shape of
a field, since `pattern`, `items` and `properties` each apply to one shape: editors explain alternatives badly.
Names are offered and not enforced, or a new entry's would be an error until the next check.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from hardpoint.commands.editor.spellings import ANY_TEXT, Scalars, key_pattern, own_scalars
from hardpoint.language.names import fold, listing
from hardpoint.load.kinds import core_field
from hardpoint.model import Entry, Field, Kind, Project

Json = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_CHANGES = ("extends", "set", "add")
_LIMITS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")


def schemas(project: Project, entries: dict[str, Entry]) -> dict[str, Json]:
    packs = sorted({path.parent.name for root in project.roots for path in root.glob("content/*/pack.y*ml")})
    found = {"content": _Builder(entries).content(project)}
    for name, offers in (("pack", ("requires", "game")), ("settings", ("packs",))):
        builder, field = _Builder({}), core_field(name)
        builder.offers = {field.properties[key]: packs for key in offers}
        found[name] = builder.document(builder.shapes(field) | _when_plain(field, field.required, ()))
    return found


def _when_plain(field: Field, required: Iterable[str], limited: Iterable[str]) -> Json:
    """What must hold where no key is spelt another way, and no value comes from a parent or a change."""
    plain = [name for name in field.properties if name not in _CHANGES]
    parts = {name: field.properties[name].schema for name in limited}
    limits = {name: {key: part[key] for key in _LIMITS if key in part} for name, part in parts.items()}
    # As `properties`, an editor would offer each of these keys twice.
    patterns = {f"^{name}$": part for name, part in limits.items() if part and name.isidentifier()}
    rules = {"required": list(required), "patternProperties": patterns}
    return {"if": {"properties": dict.fromkeys(plain, True), "additionalProperties": False}, "then": rules}


def _stands_for(field: Field, is_list: bool) -> Field | None:
    """The property that a bare value or a list is short for."""
    parts = (field.properties[name] for name in field.shorthand if name in field.properties)
    return next((part for part in parts if ("array" in part.types) == is_list), None)


def _is_free(field: Field) -> bool:
    return not (field.types or field.enum or field.refs)


def _scalars(field: Field | None) -> Scalars:
    if field is None or _is_free(field):
        return ANY_TEXT
    found = own_scalars(field)
    if part := _stands_for(field, is_list=False):
        return found | _scalars(part)
    return found | _scalars(field.child(0)) if "array" in field.types else found


class _Builder:
    def __init__(self, entries: dict[str, Entry]) -> None:
        self.entries = entries
        self.offers: dict[Field, list[str]] = {}
        self._definitions: dict[str, Json] = {}
        self._names: dict[object, str] = {}

    def document(self, top: Json) -> Json:
        return {"$schema": _DRAFT, **top, "definitions": self._definitions}

    def content(self, project: Project) -> Json:
        by_key: dict[str, list[Kind]] = {}
        for kind in dict.fromkeys(k for pack in project.packs.values() if pack.own for k in pack.kinds.values()):
            by_key.setdefault(kind.key, []).append(kind)
        lists = {key: self._list_of(kinds) for key, kinds in by_key.items()}
        patch = core_field("patch")
        self.offers[patch.properties["target"]] = self._entry_names(())
        one = self.shapes(patch) | _when_plain(patch, patch.required, ())
        lists["patches"] = self._one_or_many(one) | {"description": patch.description}
        chapters = self._chapters() | {"description": "The chapter of every entry in this file."}
        top = self._closed({"chapter": chapters} | lists) | _refusing(
            ["array"], "A file starts with a line like rules:"
        )
        is_known = not project.settings.packs and not any(pack.incomplete for pack in project.packs.values())
        return self.document(top | {"additionalProperties": not is_known})

    def _list_of(self, kinds: list[Kind]) -> Json:
        """Packs of different games may each have a kind with this plural."""
        forms = [{} if kind.broken else self._entry(kind) for kind in kinds]
        one = forms[0] if len(forms) == 1 else {"anyOf": forms}
        return self._one_or_many(one) | {"description": kinds[0].description or kinds[0].plural}

    def _one_or_many(self, one: Json) -> Json:
        name = f"d{len(self._definitions)}"
        self._definitions[name] = one
        return {"items": _ref(name), "if": {"type": "object"}, "then": _ref(name)}

    def _entry(self, kind: Kind) -> Json:
        whole = kind.whole
        schema = self.shapes(whole) | _refusing(["array", "number", "boolean"], "An entry is a dash and its fields.")
        parts, typed = schema["properties"], whole.typeable()
        parts["extends"] = self._noted(whole.properties["extends"]) | {"examples": self._entry_names((kind,))}
        parts["chapter"] = self._noted(whole.properties["chapter"]) | self._chapters()
        own = {name: field for name, field in typed.items() if name in kind.own.properties}
        for action, names in (("set", own), ("add", [name for name in own if "array" in own[name].types])):
            parts[action] = self._noted(whole.properties[action]) | {"properties": {n: parts[n] for n in names}}
        # A patch may supply or correct a value, which is judged only afterwards.
        patches = (patch for entry in self.entries.values() if entry.kind is kind for patch in entry.patches)
        if any(change.old is None and change.path in kind.own.required for p in patches for change in p.changes):
            return schema | _when_plain(whole, ["name"], ())
        needed = [n for n in kind.own.required if n in own and own[n].default is None and not own[n].formula]
        return schema | _when_plain(whole, ["name", *needed], own)

    def _chapters(self) -> Json:
        return {"examples": list(dict.fromkeys(entry.chapter for entry in self.entries.values()))}

    def _entry_names(self, kinds: tuple[Kind, ...]) -> list[str]:
        found = [entry for entry in self.entries.values() if entry.name and (not kinds or entry.kind in kinds)]
        uses = Counter(fold(entry.name) for entry in found)
        return [entry.name if uses[fold(entry.name)] == 1 else entry.ref for entry in found]

    def field(self, field: Field | None) -> Json:
        """Each field is described once, which also ends the circle where a kind may hold itself in place."""
        if field is None:
            return {}
        if field not in self._names:
            name = self._names[field] = f"d{len(self._definitions)}"
            self._definitions[name] = {}
            self._definitions[name] = self._noted(field) | self.shapes(field) | self._offered(field)
        return _ref(self._names[field])

    def _noted(self, field: Field) -> Json:
        notes = [field.description]
        notes += [f"Names {listing([k.title.lower() for k in field.refs], 'or')}."] if field.refs else []
        notes += [f"Default: {field.default}."] if isinstance(field.default, str) else []
        return {"title": field.title, "description": " ".join(filter(None, notes))}

    def _offered(self, field: Field) -> Json:
        inner = field.items if field.items and not (field.enum or field.refs) else field
        if field in self.offers:
            offers = {"examples": self.offers[field]}
            return offers | ({"items": offers} if "array" in field.types else {})
        if inner.refs:
            return {"allOf": [self._names_of(inner.refs)]}
        offered = [*inner.enum.values(), *([True, False] if "boolean" in inner.types else [])]
        return {"examples": offered} if offered else {}

    def _names_of(self, kinds: tuple[Kind, ...]) -> Json:
        if kinds not in self._names:
            self._names[kinds] = f"d{len(self._definitions)}"
            self._definitions[self._names[kinds]] = {"examples": self._entry_names(kinds)}
        return _ref(self._names[kinds])

    def shapes(self, field: Field) -> Json:
        if _is_free(field):
            return {}
        scalars, listed, mapping = _scalars(field), self._list(field), self._mapping(field)
        refused = [name for name in ("number", "boolean") if name not in scalars.types]
        refused += ["array"] * (listed is None) + ["object"] * (mapping is None)
        wanted = ("a list",) * (listed is not None) + ("a set of fields",) * (mapping is not None)
        scalars = scalars._replace(wanted=scalars.wanted + wanted)
        if listed and mapping:  # an editor starts a list only where it sees no `properties`
            mapping = {"if": {"type": "object"}, "then": mapping}
        return scalars.keywords() | (listed or {}) | (mapping or {}) | _refusing(refused, scalars.message())

    def _list(self, field: Field) -> Json | None:
        if "array" in field.types:
            return {} if field.prefix else {"items": self.field(field.child(0))}
        part = _stands_for(field, is_list=True)
        return self._list(part) if part else None

    def _mapping(self, field: Field | None) -> Json | None:
        if field is None or _is_free(field):
            return {}
        if field.refs:
            return self._reference(field)
        if "object" in field.types:
            parts = {name: self.field(part) for name, part in field.typeable().items()}
            if field.patterns or not (field.properties or field.others):
                return {"properties": parts}
            return self._closed(parts) | ({"additionalProperties": self.field(field.others)} if field.others else {})
        if field.keyed_by and field.items:
            return {"additionalProperties": self.field(field.items)}
        return self._mapping(field.child(0)) if "array" in field.types else None

    def _reference(self, field: Field) -> Json:
        """`{ref: NAME}` with its extra keys, or an entry written in place."""
        if any(kind.broken for kind in field.refs):
            return {}
        holders = [field, *(kind.in_place for kind in field.refs)]
        parts: Json = {"ref": {"description": "The entry's name.", "anyOf": [self._names_of(field.refs)]}}
        for name, part in (pair for holder in holders for pair in holder.typeable().items()):
            parts[name] = self.field(part) if parts.get(name, self.field(part)) == self.field(part) else {}
        is_open = any(holder.others or holder.patterns for holder in holders)
        return {"properties": parts} if is_open else self._closed(parts)

    def _closed(self, parts: Json) -> Json:
        return {"properties": parts, "patternProperties": {key_pattern(parts): {}}, "additionalProperties": False}


def _ref(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _refusing(types: list[str], message: str) -> Json:
    """Not said with `type`, or an editor would offer true, false and null for any text.

    Inside `anyOf`, the message replaces no other, and the editor still puts a colon after the key that it completes.
    """
    return {"anyOf": [{"not": {"type": types}, "errorMessage": message} if types else {}]}
