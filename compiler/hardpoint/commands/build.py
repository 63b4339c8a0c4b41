"""`hardpoint build`"""

from argparse import Namespace
from pathlib import Path

from hardpoint import report
from hardpoint.commands import editor
from hardpoint.commands.console import print_failure, print_problems, print_progress, project_folder, shown_path
from hardpoint.diagnostics import Failure, has_errors


def run(args: Namespace) -> int:
    from hardpoint import pipeline

    root = project_folder(args.folder)
    out = Path(args.out).resolve() if args.out else root / ("build-gm" if args.gm else "build")
    if not args.out and out.is_symlink():
        raise Failure(f"{shown_path(out)} is a link to somewhere else; to build there, name it with --out")
    edition, problems = pipeline.compile_project(root, args.gm, args.only, onlooker=editor.refresh)
    if has_errors(problems) or (args.strict and problems):
        raise Failure(f"nothing was built: {report.tally(problems)}", problems)
    print_problems(problems)
    built = pipeline.build(edition, args.to, out, not args.no_cache, print_progress)
    print_problems(built.problems)
    for name, failure in built.failures.items():
        print_failure(Failure(f"{name} was not built: {failure}", failure.problems))
    entries = report.counted(len(edition.entries), "entry", "entries")
    who = "the GM's edition, with secrets" if args.gm else "the players' edition"
    if done := [name for name in args.to if name not in built.failures]:
        print(f"Built {entries} as {who}:")
    for name in done:
        print(f"  {name:9}{shown_path(out / name / 'index.html' if name == 'site' else out / name)}")
    return int(bool(built.failures) or (args.strict and bool(built.problems)))
