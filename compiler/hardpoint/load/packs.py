"""Finds a pack by its id, reads its `pack.yaml`, and follows what it requires."""

import re
from pathlib import Path

from hardpoint.diagnostics import Diagnostic, Span, Where, error
from hardpoint.language.names import did_you_mean, is_id, key_form, listing, quoted, slug
from hardpoint.language.numbers import parse_number
from hardpoint.load import files
from hardpoint.load.kinds import core_values
from hardpoint.load.source import Source
from hardpoint.load.yaml import Document, read_yaml
from hardpoint.model import Pack

FORMAT = 1
_REQUIREMENT = re.compile(r"\s*([^\s<>=!≥≤]+)\s*(?:(>=|<=|==|=|!=|>|<|≥|≤)\s*v?(\d{1,9}(?:\.\d{1,9})*))?\s*")
_DEEPEST = 100


def _version(text: str) -> list[int]:
    numbers = [int(part) for part in re.findall(r"\d{1,9}", re.split(r"[-+ ]", text)[0])]
    return numbers + [0] * (8 - len(numbers))


def _satisfies(version: str, sign: str, wanted: str) -> bool:
    have, want = _version(version), _version(wanted)
    if sign == "!=":
        return have != want
    relation = "<" if have < want else ">" if have > want else "="
    return relation in sign.replace("≥", ">=").replace("≤", "<=")


def _format_problem(document: Document) -> Diagnostic | None:
    top = document.tree if isinstance(document.tree, dict) else {}
    declared = next((value for key, value in top.items() if key_form(key) == "format"), None)
    if not declared or (isinstance(declared, str) and parse_number(declared) == FORMAT):
        return None
    message = f"this pack is in format {quoted(declared)}, and this version of Hardpoint reads format {FORMAT}"
    hint = "install a newer Hardpoint; if you meant your pack's own version, write `version:` here"
    return error("unknown-format", document.where.at("format"), message, hint)


class PackFinder:
    """Reads packs into `packs`, each after those that it requires. An earlier root hides a later one's pack."""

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
        path = files.one_named(folder, "pack", self.roots[0], self.problems)
        document = read_yaml(path or folder, self.roots[0], folder)
        if problem := _format_problem(document):
            self.problems.append(problem)
            return None
        if not is_id(pack_id):
            message = f"a pack's folder name is its id, and {quoted(pack_id)} cannot be one"
            hint = f'rename the folder "{slug(pack_id) or "pack"}"'
            self._refuse("bad-id", Span(document.source.name), message, hint)
        before = len(self.problems)
        values = core_values(document, "pack", self.problems)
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
