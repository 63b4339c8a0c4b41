"""Reads a project's settings, libraries and translations, and chooses the packs to load."""

import os
import re
from pathlib import Path

from hardpoint.diagnostics import Diagnostic, Span, Where, error, warning
from hardpoint.inputs import content_stamp
from hardpoint.language.names import did_you_mean, listing, quoted
from hardpoint.library import LIBRARY
from hardpoint.load import files
from hardpoint.load.kinds import core_values, load_kinds
from hardpoint.load.memory import KindMemory
from hardpoint.load.packs import PackFinder
from hardpoint.load.source import Source
from hardpoint.load.yaml import read_yaml
from hardpoint.model import Pack, Project, Settings

_BLANK = re.compile(r"\{\w+\}")


def load_project(root: Path, problems: list[Diagnostic], memory: KindMemory | None = None) -> Project:
    root = root.resolve()
    settings = _settings(root, problems)
    roots = tuple(dict.fromkeys([root, *_libraries(root, settings, problems), LIBRARY]))
    finder = PackFinder(roots, problems)
    own = _own_packs(root, problems)
    for position, pack_id in enumerate(settings.packs):
        finder.load(pack_id, settings.where.at("packs", position), ())
    for pack_id in () if settings.packs else own:
        finder.load(pack_id, settings.where, ())
    if not finder.packs and not problems:
        message = "there is no pack here: a project has a file content/<pack>/pack.yaml"
        problems.append(error("no-packs", Span("content"), message, "start one with `hardpoint init`"))
    schemas = content_stamp(root, [top / "schemas" for top in roots])
    _load_all_kinds(root, finder.packs, schemas, problems, {} if memory is None else memory)
    _check_folders(root, finder.packs, own, problems)
    return Project(root, settings, roots, finder.packs, _words(roots, problems), schemas)


def _load_all_kinds(
    root: Path, packs: dict[str, Pack], schemas: str, problems: list[Diagnostic], memory: KindMemory
) -> None:
    """Kinds that loaded with no problem are kept for as long as the schemas and the packs' order are the same."""
    key = schemas, *((pack.id, pack.root, pack.requires, pack.incomplete) for pack in packs.values())
    before = len(problems)
    for pack in packs.values():
        if key in memory:
            pack.kinds = memory[key][pack.id]
        else:
            load_kinds(pack, packs, root, problems)
    if len(problems) == before:
        memory.clear()
        memory[key] = {pack.id: pack.kinds for pack in packs.values()}


def _settings(root: Path, problems: list[Diagnostic]) -> Settings:
    problems += [files.skipped(path, root) for path in root.glob("hardpoint.y*ml.txt")]
    path = files.one_named(root, "hardpoint", root, problems)
    if path is None:
        return Settings(Where(Source("hardpoint.yaml", root / "hardpoint.yaml", "")))
    document = read_yaml(path, root, root)
    return Settings(document.where, **core_values(document, "settings", problems))


def _libraries(root: Path, settings: Settings, problems: list[Diagnostic]) -> list[Path]:
    found = []
    for position, name in enumerate(settings.libraries):
        folder = root / name.replace("\\", "/")
        if os.path.isdir(folder / "content"):
            found.append(folder.resolve())
        else:
            message = f"{quoted(name)} is not a project folder: it has no content folder"
            hint = "give the path from this project's folder, such as ../club-rules"
            problems.append(error("missing-library", settings.where.at("libraries", position), message, hint))
    return found


def _own_packs(root: Path, problems: list[Diagnostic]) -> list[str]:
    found = []
    for path in files.children(root / "content"):
        span = Span(files.display_name(path, root))
        if path.is_dir() and files.named(path, "pack"):
            found.append(path.name)
        elif path.is_dir() and any(files.yaml_files(path, root, problems)):
            hint = f"create {span.file}/pack.yaml with one line: name: {path.name}"
            problems.append(error("no-pack-file", span, "this folder has entries but no pack.yaml", hint))
        elif set(map(str.lower, path.suffixes)) & set(files.YAML_SUFFIXES):
            hint = "move it into a pack's folder, beside a pack.yaml"
            problems.append(error("no-pack-file", span, "this file is in no pack, so it is not read", hint))
    return found


def _check_folders(root: Path, packs: dict[str, Pack], own: list[str], problems: list[Diagnostic]) -> None:
    for path in files.children(root / "schemas"):
        may_hold_kinds = path.is_dir() or path.suffix in files.YAML_SUFFIXES
        if may_hold_kinds and path.name not in own and not path.name.startswith("_"):
            hint = did_you_mean(path.name, own) or "a kind goes in schemas/<pack>/, for a pack in content/"
            message = "this is not read, since it is not named for one of the project's packs"
            problems.append(warning("skipped-file", Span(files.display_name(path, root)), message, hint))
    seen: dict[str, str] = {}
    for pack in packs.values():
        if seen.setdefault(pack.id.casefold(), pack.id) != pack.id:
            message = f'the packs "{seen[pack.id.casefold()]}" and "{pack.id}" differ only in letter case'
            problems.append(error("duplicate-id", pack.where, message, "rename one folder"))


def _words(roots: tuple[Path, ...], problems: list[Diagnostic]) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = {}
    for root in reversed(roots):
        for path in files.yaml_files(root / "site_templates" / "_words", roots[0], problems):
            document = read_yaml(path, roots[0], root / "site_templates")
            phrases = core_values(document, "words", problems)
            words.setdefault(path.stem.lower(), {}).update(phrases)
            for phrase, translation in phrases.items():
                if (blanks := set(_BLANK.findall(phrase))) != set(_BLANK.findall(translation)):
                    message = f"the phrase has {listing(sorted(blanks)) or 'nothing'} in braces, and so must this"
                    hint = "names in braces are filled in later, so leave them as they are"
                    problems.append(warning("bad-translation", document.where.at(phrase), message, hint))
    return words
