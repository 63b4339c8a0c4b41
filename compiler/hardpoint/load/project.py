"""Finds a project's settings and packs, and puts the packs in order."""

import os
import re
from pathlib import Path

from hardpoint.diagnostics import Diagnostic, Span, Where, error, warning
from hardpoint.language.names import did_you_mean, is_id, key_form, listing, quoted, slug
from hardpoint.language.numbers import parse_number
from hardpoint.library import LIBRARY
from hardpoint.load import files
from hardpoint.load.coerce import Typer
from hardpoint.load.kinds import core_field, load_kinds
from hardpoint.load.source import Source
from hardpoint.load.validate import faults
from hardpoint.load.yaml import Document, read_yaml
from hardpoint.model import Pack, Project, Settings, Values

FORMAT = 1
_REQUIREMENT = re.compile(r"\s*([^\s<>=!≥≤]+)\s*(?:(>=|<=|==|=|!=|>|<|≥|≤)\s*v?(\d{1,9}(?:\.\d{1,9})*))?\s*")
_DEEPEST = 100
_BLANK = re.compile(r"\{\w+\}")


def load_project(root: Path, problems: list[Diagnostic], also: tuple[str, ...] = ()) -> Project:
    """`also` names packs to load besides those that the project builds."""
    root = root.resolve()
    settings = _settings(root, problems)
    roots = tuple(dict.fromkeys([root, *_libraries(root, settings, problems), LIBRARY]))
    finder = _PackFinder(roots, problems)
    own = _own_packs(root, problems)
    for position, pack_id in enumerate(settings.packs):
        finder.load(pack_id, settings.where.at("packs", position), ())
    for pack_id in (*(() if settings.packs else own), *also):
        finder.load(pack_id, settings.where, ())
    if not finder.packs and not problems:
        message = "there is no pack here: a project has a file content/<pack>/pack.yaml"
        problems.append(error("no-packs", Span("content"), message, "start one with `hardpoint init`"))
    for pack in finder.packs.values():
        load_kinds(pack, finder.packs, root, problems)
    _check_folders(root, finder.packs, own, problems)
    return Project(root, settings, roots, finder.packs, _words(roots, problems))


def _typed(document: Document, name: str, problems: list[Diagnostic]) -> Values:
    """The good values of a file that has a built-in schema."""
    problems += document.problems
    field = core_field(name)
    values = Typer(document.where, problems).value(field, document.tree or {}, ()) if document.source.readable else None
    for fault in faults(field, values) if values is not None else ():
        problems.append(error(fault.code, document.where.at(*fault.trail), fault.message, fault.hint))
        values = {key: value for key, value in (values or {}).items() if (key,) != fault.trail[:1]}
    good = {key: value for key, value in (values or {}).items() if value is not None}
    return {key: tuple(filter(None, value)) if isinstance(value, list) else value for key, value in good.items()}


def _one_file(folder: Path, stem: str, project: Path, problems: list[Diagnostic]) -> Path | None:
    paths = files.named(folder, stem)
    for extra in paths[1:]:
        message = f"there is also {paths[0].name}, and only one of the two can count"
        problems.append(
            error(
                "duplicate-file",
                Span(files.display_name(extra, project)),
                message,
                "move its lines into the other file, and delete it",
            )
        )
    return paths[0] if paths else None


def _settings(root: Path, problems: list[Diagnostic]) -> Settings:
    problems += [files.skipped(path, root) for path in root.glob("hardpoint.y*ml.txt")]
    path = _one_file(root, "hardpoint", root, problems)
    if path is None:
        return Settings(Where(Source("hardpoint.yaml", root / "hardpoint.yaml", "")))
    document = read_yaml(path, root, root)
    return Settings(document.where, **_typed(document, "settings", problems))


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
            phrases = _typed(document, "words", problems)
            words.setdefault(path.stem.lower(), {}).update(phrases)
            for phrase, translation in phrases.items():
                if (blanks := set(_BLANK.findall(phrase))) != set(_BLANK.findall(translation)):
                    message = f"the phrase has {listing(sorted(blanks)) or 'nothing'} in braces, and so must this"
                    hint = "names in braces are filled in later, so leave them as they are"
                    problems.append(warning("bad-translation", document.where.at(phrase), message, hint))
    return words


def _version(text: str) -> list[int]:
    numbers = [int(part) for part in re.findall(r"\d{1,9}", re.split(r"[-+ ]", text)[0])]
    return numbers + [0] * (8 - len(numbers))


def _satisfies(version: str, sign: str, wanted: str) -> bool:
    have, want = _version(version), _version(wanted)
    if sign == "!=":
        return have != want
    return ("<" if have < want else ">" if have > want else "=") in {"≥": ">=", "≤": "<="}.get(sign, sign)


def _format_problem(document: Document) -> Diagnostic | None:
    top = document.tree if isinstance(document.tree, dict) else {}
    declared = next((value for key, value in top.items() if key_form(key) == "format"), None)
    if not declared or (isinstance(declared, str) and parse_number(declared) == FORMAT):
        return None
    message = f"this pack is in format {quoted(declared)}, and this version of Hardpoint reads format {FORMAT}"
    hint = "install a newer Hardpoint; if you meant your pack's own version, write `version:` here"
    return error("unknown-format", document.where.at("format"), message, hint)


class _PackFinder:
    def __init__(self, roots: tuple[Path, ...], problems: list[Diagnostic]) -> None:
        self.roots, self.problems = roots, problems
        self.packs: dict[str, Pack] = {}
        self._unusable: set[str] = set()
        self._homes = {
            folder.name: root
            for root in reversed(roots)
            for folder in files.children(root / "content")
            if folder.is_dir() and files.named(folder, "pack")
        }

    def _refuse(self, code: str, place: Where | Span, message: str, hint: str | None = None) -> None:
        self.problems.append(error(code, place, message, hint))

    def load(self, typed: str, asked_at: Where, chain: tuple[str, ...]) -> Pack | None:
        pack_id = typed if typed in self._homes else next((n for n in self._homes if slug(n) == slug(typed)), typed)
        if pack_id in chain or len(chain) > _DEEPEST:
            circle = " -> ".join([*chain[chain.index(pack_id) if pack_id in chain else -3 :], pack_id])
            is_own = chain[-1] == pack_id
            hint: str | None = "give this pack's folder another name" if is_own else "take one out of `requires`"
            self._refuse("pack-circle", asked_at, f"packs require each other without end: {circle}", hint)
        elif pack_id not in self._homes:
            hint = did_you_mean(pack_id, sorted(self._homes), "the packs at hand are")
            self._refuse("missing-pack", asked_at, f"there is no pack {quoted(pack_id)}", hint)
        elif pack_id not in self.packs and pack_id not in self._unusable:
            if pack := self._read(pack_id, self._homes[pack_id], (*chain, pack_id)):
                self.packs[pack_id] = pack
            else:
                self._unusable.add(pack_id)
        return self.packs.get(pack_id)

    def _read(self, pack_id: str, root: Path, chain: tuple[str, ...]) -> Pack | None:
        folder = root / "content" / pack_id
        document = read_yaml(_one_file(folder, "pack", self.roots[0], self.problems) or folder, self.roots[0], folder)
        if problem := _format_problem(document):
            self.problems.append(problem)
            return None
        if not is_id(pack_id):
            message = f"a pack's folder name is its id, and {quoted(pack_id)} cannot be one"
            hint = f'rename the folder "{slug(pack_id) or "pack"}"'
            self._refuse("bad-id", Span(document.source.name), message, hint)
        before = len(self.problems)
        values = _typed(document, "pack", self.problems)
        if not files.is_inside(folder, root / "content"):
            return None
        requires, game = values.pop("requires", ()), values.pop("game", "")
        values.pop("format", None)
        pack = Pack(pack_id, values.pop("name", pack_id), document.where, root, root == self.roots[0], **values)
        pack.incomplete = len(self.problems) > before and self._may_lack_requirement(document.source, pack, requires)
        self._require(pack, requires, chain)
        self._place_in_game(pack, game)
        return pack

    def _may_lack_requirement(self, source: Source, pack: Pack, requires: tuple[str, ...]) -> bool:
        """After a slip in pack.yaml, what the pack cannot find may be in a pack that it meant to require."""
        if not source.readable or source.lost:
            return True
        others = (other for other in self._homes if other != pack.id)
        return not requires and any(word in source.typed for word in ("requir", *others))

    def _require(self, pack: Pack, requires: tuple[str, ...], chain: tuple[str, ...]) -> None:
        for position, text in enumerate(requires):
            where, parts = pack.where.at("requires", position), _REQUIREMENT.fullmatch(text)
            if not parts and (name := re.split(r"[^\w-]", text.strip())[0]) in self._homes:
                message, hint = f"cannot read the version in {quoted(text)}", f"write it like: {name} >= 1.2"
                self._refuse("wrong-version", where, message, hint)
                text = name
            other = self.load(parts[1] if parts else text, where, chain)
            pack.incomplete |= other is None or other.incomplete
            if other is None:
                continue
            if parts and parts[2] and not _satisfies(other.version, parts[2], parts[3]):
                hint = "get that version of the pack, or ask for the one that you have"
                have = f"version {other.version}" if other.version else "of no stated version"
                self._refuse("wrong-version", where, f'this needs {text.strip()}, but "{other.id}" is {have}', hint)
            pack.requires = tuple(dict.fromkeys((*pack.requires, other.id)))
            pack.needs = tuple(dict.fromkeys((*pack.needs, *other.needs, other.id)))

    def _place_in_game(self, pack: Pack, chosen: str) -> None:
        games = list(dict.fromkeys(self.packs[other].game for other in pack.requires))
        possible = [pack.id, *(other for other in pack.needs if self.packs[other].game == other)]
        pack.game = chosen if chosen in possible else games[0] if games else pack.id
        if chosen and chosen not in possible and not pack.incomplete:
            message = f"{quoted(chosen)} is neither this pack nor a game that it requires"
            self._refuse("which-game", pack.where.at("game"), message, did_you_mean(chosen, possible, "it can be"))
        elif len(games) > 1 and not chosen:
            message = f"this pack requires the games {listing(games)}, and can join only one"
            self._refuse("which-game", pack.where.at("requires"), message, f"add a line such as `game: {games[0]}`")
