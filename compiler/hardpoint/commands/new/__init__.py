"""`hardpoint new`"""

import random
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from hardpoint.commands.authoring.emit import mapping_lines
from hardpoint.commands.authoring.insert import Lines
from hardpoint.commands.authoring.workshop import Trial, Workshop
from hardpoint.commands.console import project_folder, shown_path
from hardpoint.commands.new.layout import entry_lines, variant_lines
from hardpoint.commands.new.samples import Sampler, as_typed, examples, needed
from hardpoint.diagnostics import Diagnostic, Failure, UsageError
from hardpoint.language.names import a, fold, quoted, slug
from hardpoint.model import Entry, Values
from hardpoint.resolve.index import Index

_ROUNDS, _GUESSES = 4, 250
_TEXT = "Describe it here.\n"


def run(args: Namespace) -> int:
    name = " ".join(args.name.split())
    if not slug(name) or not name.isprintable():
        raise UsageError(f"the name {quoted(name)} needs a letter or a digit, and no invisible characters")
    shop = Workshop(project_folder(), args.pack, args.kind)
    if twin := shop.entries.get(f"{shop.pack.id}/{shop.kind.name}/{slug(name)}"):
        raise Failure(f"{quoted(twin.name)} is already at {twin.where}; choose another name")
    seen = [e for e in shop.entries.values() if e.pack is shop.pack or e.pack.id in shop.pack.needs]
    usable = [entry for entry in seen if not entry.secret and not entry.banned]
    lines = _variant(shop, name, args.parent, usable) if args.parent else _fresh(shop, name, usable)
    trial = shop.attempt([lines])
    if problems := trial.problems[0] + trial.elsewhere:
        cause = "it would not pass the checks" if trial.problems[0] else "with that name, other entries would not pass"
        raise Failure(f"{quoted(name)} was not added: {cause}", problems)
    added = shop.add([lines], trial)
    print(f"Added the {shop.kind.title.lower()} {quoted(name)} at {shown_path(added.path)}:{added.line}")
    if namesake := next((e for e in seen if fold(e.name) == fold(name) and e.pack is not shop.pack), None):
        print(f"In your pack that name now means this entry, and no longer {namesake.ref}.")
    return 0


def _variant(shop: Workshop, name: str, typed: str, usable: list[Entry]) -> Lines:
    index = Index(shop.content, [])
    problems: list[Diagnostic] = []
    found = index.find(typed, shop.pack, shop.pack.where, problems, (shop.kind,))
    if found is None:
        said = [text for problem in problems for text in (problem.message, problem.hint) if text]
        raise UsageError("; ".join(said) or f"{quoted(typed)} cannot be read; run `hardpoint check` to see why")
    parent = shop.entries[found.ref]
    is_clear = index.matches(parent.name, shop.pack, (shop.kind,)) == [found]
    values: Values = {"name": name, "extends": parent.name if is_clear else parent.ref}
    if parent.waived:  # waivers are not inherited
        values["waive"] = dict.fromkeys(parent.waived, f"As for {parent.name}.")
    return partial(variant_lines, values, parent, Sampler(usable))


def _fresh(shop: Workshop, name: str, usable: list[Entry]) -> Lines:
    """No schema says which values pass its checks, so candidates are compiled, many at a time, until one does."""
    common = {key: Sampler([]).value(shop.kind.whole.properties[key]) for key in shop.kind.needs if key != "id"}
    common |= {"name": name, "text": _TEXT}
    first: Trial | None = None
    for candidates in _candidates(shop, usable):
        trial = shop.attempt(
            [partial(mapping_lines, common | c | {"id": f"try-{i}-0"}) for i, c in enumerate(candidates)]
        )
        for candidate, entry, problems in zip(candidates, trial.new_entries(), trial.problems, strict=True):
            if not problems:
                return partial(entry_lines, common | candidate | _chapter(entry, usable), entry, Sampler(usable))
        first = first or trial
    kind = a(shop.kind.title.lower())
    advice = f"give its fields `examples` that do in {shop.kind.where.source.name}, or copy an entry with --from"
    raise Failure(
        f"no values were found with which {kind} passes its checks; {advice}", first.problems[0] if first else []
    )


def _chapter(entry: Entry, usable: list[Entry]) -> Values:
    """Where the game keeps all of this kind, if the entry would otherwise start a chapter of its own."""
    homes = {e.chapter for e in usable if e.kind is entry.kind and e.pack.id == entry.pack.game}
    is_astray = entry.chapter == entry.kind.plural and entry.chapter not in homes
    return {"chapter": homes.pop()} if is_astray and len(homes) == 1 else {}


def _candidates(shop: Workshop, usable: list[Entry]) -> Iterator[list[Values]]:
    """Likeliest first: the schema's examples, the least that it needs, its worked examples, other entries, guesses."""
    own, common = shop.kind.own, ("name", "text", "id")
    least = Sampler(usable).fields(own)
    shown = {name: examples(field)[0] for name, field in own.typeable().items() if examples(field)}
    worked = [{k: v for k, v in e.given.items() if k not in common} for e in shop.kind.examples if not e.fails]
    others = [as_typed(own, entry.fields) for entry in usable if entry.kind is shop.kind][:20]
    only_needed = [{name: value for name, value in other.items() if name in needed(own)} for other in others]
    yield [least | shown, least, *(least | given for given in worked), *only_needed, *sorted(others, key=len)]
    sampler = Sampler(usable, random.Random(0))
    for _ in range(_ROUNDS):
        yield sorted((sampler.fields(own) for _ in range(_GUESSES)), key=lambda values: len(str(values)))
