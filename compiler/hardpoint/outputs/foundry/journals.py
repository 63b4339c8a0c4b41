"""A journal entry for every entry, and one about the game."""

from collections.abc import Iterator
from functools import partial

from hardpoint.model import Entry, Values
from hardpoint.outputs.foundry.compendium import Document
from hardpoint.outputs.foundry.module import JOURNAL, Module, document_id, plain_link
from hardpoint.present import credits

Related = dict[str, list[tuple[Document, str]]]  # ref -> the entry's other documents, each with its label


def journals(module: Module, related: Related) -> Iterator[Document]:
    screen = module.screen
    yield Document(JOURNAL, False, f"about:{module.game.pack.id}", "", partial(_about, module))
    for entry in module.entries:
        others, hidden = related.get(entry.ref, []), entry.ref in screen.hidden
        if entry.gm and not hidden:
            note = Document(JOURNAL, True, f"gm:{entry.ref}", entry.chapter, partial(_gm_note, module, entry))
            others = [*others, (note, module.say("GM note"))]
            yield note
        yield Document(JOURNAL, hidden, entry.ref, entry.chapter, partial(_entry, module, entry, others))


def _journal(key: str, name: str, html: str, flags: Values, titled: bool = False) -> Values:
    page = {
        "_id": document_id(key),
        "name": name,
        "type": "text",
        "title": {"show": titled, "level": 1},
        "text": {"format": 1, "content": f'<div class="hardpoint">{html}</div>'},
        "sort": 0,
        "flags": {},
    }
    return {"name": name, "pages": [page], "categories": [], "flags": flags}


def _about(module: Module) -> Values:
    presenter, game = module.screen.public, module.game
    html = module.enriched(credits.about(presenter, game))
    return _journal("about", credits.about_title(presenter, game), html, {}, titled=True)


def _entry(module: Module, entry: Entry, others: list[tuple[Document, str]]) -> Values:
    html = module.enriched(module.screen.fragment(entry))
    if others:
        is_gms = entry.ref in module.screen.hidden
        html += _links(module, [other for other in others if is_gms or not other[0].hidden])
        if not is_gms and (links := _links(module, [other for other in others if other[0].hidden])):
            html += f'<section class="secret" id="secret-{document_id(entry.ref)}">{links}</section>'
    return _journal(entry.ref, entry.name, html + module.footers[entry.pack], module.flags(entry))


def _links(module: Module, others: list[tuple[Document, str]]) -> str:
    links = [plain_link(module.uuid(d.group, d.hidden, d.key), label) for d, label in others]
    return f"<p>{' '.join(links)}</p>" if links else ""


def _gm_note(module: Module, entry: Entry) -> Values:
    """A secret block would still send its words to players' browsers, so the note has a document of its own."""
    html = f"{module.enriched(module.screen.gm_note(entry))}<p>{module.page_link(entry)}</p>"
    return _journal(entry.ref, f"{entry.name} ({module.say('GM note')})", html, module.flags(entry), titled=True)
