"""Cuts all that is the GM's out of the entries, so that no output can leak it."""

from collections.abc import Iterator
from copy import copy
from typing import Any

from hardpoint.diagnostics import Diagnostic, error, warning
from hardpoint.language.names import quoted
from hardpoint.model import Cell, Change, Entry, Mention, Mentions, Pack, Patch, Prose, Row, Table, locate


def for_players(entries: dict[str, Entry], problems: list[Diagnostic]) -> dict[str, Entry]:
    secrets = {ref: entry for ref, entry in entries.items() if entry.secret}
    public = {}
    for ref, entry in entries.items():
        if ref not in secrets:
            public[ref] = _cut(entry, secrets, problems) if secrets or entry.gm or entry.patches else entry
    return public


def pack_for_players(pack: Pack, entries: dict[str, Entry], problems: list[Diagnostic]) -> None:
    secrets = {ref: entry for ref, entry in entries.items() if entry.secret} if pack.mentions else {}
    problems += _secret_mentions(pack.mentions, secrets)
    pack.mentions, rewritten = _unlinked(pack.mentions, secrets)
    pack.text = rewritten.get(pack.text, pack.text)


def _cut(entry: Entry, secrets: dict[str, Entry], problems: list[Diagnostic]) -> Entry:
    if entry.gm or entry.patches or entry.extends in secrets:
        entry = copy(entry)
        entry.patches = tuple(_public_patches(entry, secrets))
        entry.gm, entry.extends = "", None if entry.extends in secrets else entry.extends
        entry.mentions = entry.used_mentions()
    for ref, trail in (*entry.uses.items(), *((ref, ()) for ref in entry.reads)):
        if ref in secrets:
            verb = "uses" if trail else "looks values up in"
            message = f"{quoted(entry.name)} is public, but {verb} the secret {quoted(secrets[ref].name)}"
            where = locate(entry.where, entry.origins, trail)
            problems.append(_blamed(error("secret-ref", where, message, "make both secret, or neither"), secrets[ref]))
    if found := list(_secret_mentions(entry.mentions, secrets)):
        problems += (p for p in found if p.severity == "error" or p.code not in entry.waived)
        entry = copy(entry)
        entry.mentions, texts = _unlinked(entry.mentions, secrets)
        entry.text, entry.note, entry.fields, entry.table, entry.patches = _rewritten(
            (entry.text, entry.note, entry.fields, entry.table, entry.patches), texts
        )
    return entry


def _public_patches(entry: Entry, secrets: dict[str, Entry]) -> Iterator[Patch]:
    """What an entry was while it was secret stays secret, and so does a change that names a secret."""
    revealed = [i for i, patch in enumerate(entry.patches) if any(map(_was_secret, patch.changes))]
    named = {name for patch in entry.patches for change in patch.changes for name in _secret_names(change, secrets)}
    for patch in entry.patches[revealed[-1] + 1 if revealed else 0 :]:
        changes = [change for change in patch.changes if _is_public(change, named, secrets)]
        if entry.extends in secrets:  # the old values may be the parent's
            changes = [change._replace(old=None) for change in changes if change.action != "remove"]
        if changes:
            yield patch._replace(changes=tuple(changes))


def _was_secret(change: Change) -> bool:
    return bool(change.field and change.field.name == "secret" and change.old)


def _secret_names(change: Change, secrets: dict[str, Entry]) -> list[str]:
    parts = (part for value in (change.old, change.new) if change.field for part in change.field.walk(value))
    return [
        value["name"]
        for field, value, _ in parts
        if field.refs and isinstance(value, dict) and value.get("ref") in secrets
    ]


def _is_public(change: Change, named: set[str], secrets: dict[str, Entry]) -> bool:
    """`named` are the secrets that the entry once referred to, through which a path may lead."""
    if change.field and change.field.name in ("gm", "secret"):
        return False
    return not _secret_names(change, secrets) and not any(name in change.label for name in named)


def _secret_mentions(mentions: Mentions, secrets: dict[str, Entry]) -> Iterator[Diagnostic]:
    for prose in mentions.values():
        for part in prose.mentioned():
            if part.ref not in secrets:
                continue
            span, name = prose.where.span(needle=part.typed), quoted(secrets[part.ref].name)
            if part.form == "embed":
                problem = error("secret-ref", span, f"public text embeds the secret {name}", "move it under `gm`")
            else:
                message = f"{name} is secret, so players see the words {quoted(_as_typed(part))} with no link"
                problem = warning("secret-link", span, message, "move the link under `gm`, or write it as plain text")
            yield _blamed(problem, secrets[part.ref])


def _blamed(problem: Diagnostic, secret: Entry) -> Diagnostic:
    """A patch that hides an entry answers for what the packs beneath it say, which its author cannot edit."""
    hiding = [p for p in secret.patches if any(c.field and c.field.name == "secret" and c.new for c in p.changes)]
    if not hiding or not any(f"content/{pack}/" in problem.span.file for pack in hiding[-1].pack.needs):
        return problem
    message = f"with this patch, at {problem.span.file}:{problem.span.line}: {problem.message}"
    hint = "patch that entry too, or use `ban: true` in place of `secret`"
    return problem._replace(span=hiding[-1].where.at("secret").span(), message=message, hint=hint)


def _as_typed(mention: Mention) -> str:
    """Not the entry's name, which the author may not have typed."""
    inside = mention.typed.removeprefix("!")[2:-2]
    return mention.label if inside.partition("|")[2].strip() else inside.rstrip("| ")


def _unlinked(mentions: Mentions, secrets: dict[str, Entry]) -> tuple[Mentions, dict[str, str]]:
    """The mentions with links to secrets made plain, and the text that each changed one now has."""
    kept, rewritten = Mentions(), {}
    for text, prose in mentions.items():
        parts = tuple(p if isinstance(p, str) or p.ref not in secrets else _as_typed(p) for p in prose.parts)
        rewritten[text] = "".join(part if isinstance(part, str) else part.typed for part in parts)
        kept[rewritten[text]] = Prose(parts, prose.where)
    return kept, rewritten


def _rewritten(value: Any, texts: dict[str, str]) -> Any:
    if isinstance(value, str):
        return texts.get(value, value)
    if isinstance(value, dict):
        return {key: _rewritten(part, texts) for key, part in value.items()}
    if isinstance(value, Table | Row | Cell | Patch | Change):
        return type(value)(*(_rewritten(part, texts) for part in value))
    return type(value)(_rewritten(part, texts) for part in value) if type(value) in (list, tuple) else value
