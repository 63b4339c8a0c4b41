"""`hardpoint build`"""

import sys
from argparse import Namespace
from pathlib import Path

from hardpoint import report
from hardpoint.cache import Cache
from hardpoint.commands.console import print_failure, print_problems, print_progress, project_folder, shown_path
from hardpoint.diagnostics import Failure, has_errors
from hardpoint.unchanged import LastBuild


def run(args: Namespace) -> int:
    root = project_folder(args.folder)
    out = Path(args.out).resolve() if args.out else root / ("build-gm" if args.gm else "build")
    if not args.out and out.is_symlink():
        raise Failure(f"{shown_path(out)} is a link to somewhere else; to build there, name it with --out")
    cache = Cache(enabled=not args.no_cache)
    last = None if args.no_cache else LastBuild(cache, root, out, f"{args} {Path.cwd()}")
    if last and (printed := last.report()):
        print(printed[0], end="", file=sys.stderr)
        print(printed[1])
        return 0
    return _build(args, root, out, cache, last)


def _build(args: Namespace, root: Path, out: Path, cache: Cache, last: LastBuild | None) -> int:
    from hardpoint.present import compiling

    with compiling.ahead_of_time():
        from hardpoint import pipeline
        from hardpoint.commands import editor

        memory = pipeline.memory_for(args.to, cache)
        edition, problems = pipeline.compile_project(root, args.gm, args.only, editor.refresh, memory)
    if has_errors(problems) or (args.strict and problems):
        raise Failure(f"nothing was built: {report.tally(problems)}", problems)
    print_problems(problems)
    built = pipeline.build(edition, args.to, out, cache, print_progress)
    print_problems(built.problems)
    for name, failure in built.failures.items():
        print_failure(Failure(f"{name} was not built: {failure}", failure.problems))
    summary = _summary(len(edition.entries), [name for name in args.to if name not in built.failures], out, args.gm)
    print(summary)
    failed = bool(built.failures) or (args.strict and bool(built.problems))
    if last and not failed:
        warnings = "".join(f"{report.as_text(problem)}\n\n" for problem in (*problems, *built.problems))
        last.remember(edition.project.roots, built.files, built.states, [warnings, summary])
    return int(failed)


def _summary(entries: int, outputs: list[str], out: Path, gm: bool) -> str:
    edition = "the GM's edition, with secrets" if gm else "the players' edition"
    lines = [f"Built {report.counted(entries, 'entry', 'entries')} as {edition}:" if outputs else "Nothing was built."]
    lines += [
        f"  {name:9}{shown_path(out / name / 'index.html' if name == 'site' else out / name)}" for name in outputs
    ]
    return "\n".join(lines)
