"""`hardpoint check`"""

import sys
from argparse import Namespace

from hardpoint import pipeline, report
from hardpoint.commands import editor
from hardpoint.commands.console import print_problems, project_folder
from hardpoint.diagnostics import has_errors


def run(args: Namespace) -> int:
    edition, problems = pipeline.check(project_folder(args.folder), onlooker=editor.refresh)
    if args.format == "json":
        print(report.as_json(problems))
    else:
        if args.format == "github":
            print(*map(report.as_annotation, problems), sep="\n")
        else:
            print_problems(problems, sys.stdout)
        entries = report.counted(len(edition.entries), "entry", "entries")
        packs = report.counted(len(edition.packs), "pack")
        print(f"Checked {entries} in {packs}: {report.tally(problems)}.")
    return int(has_errors(problems) or (args.strict and bool(problems)))
