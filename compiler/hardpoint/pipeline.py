"""The stages in order: load, resolve and check, cut an edition, plan the outputs, publish."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hardpoint.cache import Cache
from hardpoint.diagnostics import Diagnostic, Failure, UsageError, has_errors, in_order
from hardpoint.inputs import FileStates, content_stamp
from hardpoint.language.names import did_you_mean
from hardpoint.load.content import read_content
from hardpoint.load.memory import Memory
from hardpoint.load.project import load_project
from hardpoint.model import Edition, Entry, Project
from hardpoint.resolve.build import resolve
from hardpoint.resolve.edition import make_edition
from hardpoint.resolve.mapped import check_mappings

if TYPE_CHECKING:
    from hardpoint.outputs.plan import Job, Plan

Progress = Callable[[str, int, int], None]
Onlooker = Callable[[Project, dict[str, Entry]], None]  # sees every entry, before secrets are cut


class Checked(NamedTuple):
    edition: Edition  # fit to publish only if `problems` has no error
    problems: list[Diagnostic]


class Built(NamedTuple):
    files: list[str]  # inside the output folder
    states: FileStates
    problems: list[Diagnostic]
    failures: dict[str, Failure]  # by output


def compile_project(
    root: Path,
    gm: bool = False,
    only: str | None = None,
    onlooker: Onlooker | None = None,
    memory: Memory | None = None,
) -> Checked:
    edition, problems = _compile(root, gm, only, onlooker, memory or Memory())
    return Checked(edition, in_order(problems + check_mappings(edition, on_entries=False)))


def _compile(root: Path, gm: bool, only: str | None, onlooker: Onlooker | None, memory: Memory) -> Checked:
    problems: list[Diagnostic] = []
    project = load_project(root, problems, memory.kinds)
    if only and only not in project.packs:
        if not has_errors(problems):
            raise UsageError(f'this project has no pack "{only}"; {did_you_mean(only, project.packs, "it has")}')
        only = None
    entries = resolve(project, read_content(project, problems, memory), problems, memory)
    if onlooker:
        onlooker(project, entries)
    return Checked(make_edition(project, entries, gm, only, problems), problems)


def check_looks(checked: Checked) -> Checked:
    """Also tries the project's own templates, which need a whole model, and its theme."""
    edition, problems = checked
    if not has_errors(problems) and any(any(r.glob("site_templates/[!_]*/*.html")) for r in edition.project.roots):
        from hardpoint.present.presenter import Presenter

        problems += Presenter(edition).template_problems()
    if edition.project.settings.theme:
        from hardpoint.present.theme import theme_problems

        problems += theme_problems(edition.project)
    return Checked(edition, in_order(problems))


def check(
    root: Path,
    gm: bool = False,
    only: str | None = None,
    onlooker: Onlooker | None = None,
    memory: Memory | None = None,
) -> Checked:
    """Every check: the looks, and the project's own mappings on every entry."""
    edition, problems = check_looks(_compile(root, gm, only, onlooker, memory or Memory()))
    return Checked(edition, in_order(problems + check_mappings(edition, on_entries=not has_errors(problems))))


def memory_for(outputs: Sequence[str], cache: Cache) -> Memory:
    """While other processes read the content and finish its entries, this one loads the code that comes next."""
    later = ["hardpoint.publish", *(f"hardpoint.outputs.{name}" for name in outputs)]
    return Memory(cache, [lambda: import_module("markdown_it"), lambda: [*map(import_module, later)]])


def start_job(edition: Edition, cache: Cache | None = None, progress: Progress = lambda *_: None) -> "Job":
    from hardpoint.outputs.plan import Job
    from hardpoint.present.presenter import Presenter

    project = edition.project
    folders = [pack.root / name / pack.id for pack in project.packs.values() for name in ("content", "schemas")]
    folders += [root / "site_templates" for root in project.roots]
    stamp = content_stamp(project.root, folders)
    return Job(edition, Presenter(edition), cache or Cache(enabled=False), stamp, progress)


def plan_output(name: str, job: "Job") -> "Plan":
    plan: Plan = import_module(f"hardpoint.outputs.{name}").plan(job)
    job.downloads += plan.downloads
    return plan


def build(edition: Edition, outputs: Sequence[str], out: Path, cache: Cache, progress: Progress) -> Built:
    """An output that fails keeps its last files, and does not stop the others."""
    from hardpoint.publish import check_destination, publish
    from hardpoint.reuse import Reuse

    check_destination(out, edition.project, edition.gm)
    job = start_job(edition, cache, progress)
    plans, failures = {}, {}
    for name in sorted(outputs, key=lambda name: name == "site"):
        try:
            plans[name] = plan_output(name, job)
        except Failure as failure:
            failures[name] = failure
    reuse = Reuse(job, plans, out)
    files = publish(out, plans, edition.gm, reuse)
    job.cache.forget_unused()
    return Built(files, reuse.states, in_order(job.problems), failures)
