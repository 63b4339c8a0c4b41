"""The command line. A command's module is imported only when it runs, since start-up time counts."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from hardpoint import __version__
from hardpoint.diagnostics import Failure, UsageError

OUTPUTS = ("site", "pdf", "json", "foundry", "roll20", "obsidian", "csv")
_MODULES = {"import": "import_"}
_Command = Callable[..., argparse.ArgumentParser]  # adds a command, and gives its parser


def _outputs(text: str) -> list[str]:
    names = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    if unknown := [name for name in names or [text] if name not in OUTPUTS]:
        raise argparse.ArgumentTypeError(f'there is no output "{unknown[0]}"; choose from {", ".join(OUTPUTS)}')
    return names


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="hardpoint", description="Compiles tabletop game rules from YAML.")
    top.add_argument("--version", action="version", version=f"hardpoint {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str, takes_folder: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does[0].upper() + does[1:] + ".")
        if takes_folder:
            sub.add_argument("folder", nargs="?", metavar="DIR", help="the project (default: the one you are in)")
        return sub

    for add_commands in (_starting, _building, _consulting, _maintaining):
        add_commands(command)
    return top


def _starting(command: _Command) -> None:
    sub = command("init", "start a project that builds")
    sub.add_argument("folder", metavar="DIR", help="the folder to create")
    sub.add_argument("--game", metavar="ID", help="make homebrew for this game, not a new game")
    sub.add_argument("--library", metavar="DIR", help="another project, in which to look for that game")

    sub = command("new", "add a commented entry that passes the checks")
    sub.add_argument("kind", metavar="KIND", help="such as rule or table")
    sub.add_argument("name", metavar="NAME", help="the entry's name")
    sub.add_argument("--from", dest="parent", metavar="ENTRY", help="make it a variant of this entry")
    sub.add_argument("--pack", metavar="ID", help="the pack to add it to, if the project has several")


def _building(command: _Command) -> None:
    sub = command("check", "report every problem", takes_folder=True)
    sub.add_argument("--strict", action="store_true", help="fail on warnings too")
    sub.add_argument("--format", choices=("text", "json", "github"), default="text", help="how to print problems")

    sub = command("build", "check, then write the outputs", takes_folder=True)
    sub.add_argument("--to", type=_outputs, default=OUTPUTS, metavar="LIST", help=f"any of {','.join(OUTPUTS)}")
    sub.add_argument("--out", metavar="DIR", help="the output folder (default: build, or build-gm)")
    sub.add_argument("--gm", action="store_true", help="the GM's edition, with secrets")
    sub.add_argument("--only", metavar="PACK", help="publish this pack alone")
    sub.add_argument("--no-cache", action="store_true", help="use and keep no earlier results")
    sub.add_argument("--strict", action="store_true", help="fail on warnings too")

    sub = command("serve", "preview the site, and reload it on every save", takes_folder=True)
    sub.add_argument("--port", type=int, metavar="N", help="the port on 127.0.0.1 (default: 8000 or the next free one)")
    sub.add_argument("--gm", action="store_true", help="the GM's edition, with secrets")


def _consulting(command: _Command) -> None:
    sub = command("roll", "roll dice or a table")
    sub.add_argument("what", nargs="+", metavar="WHAT", help="dice, or a table's name")
    sub.add_argument("--band", metavar="B", help="the table's band (default: its first)")
    sub.add_argument("--mod", type=int, default=0, metavar="N", help="add this to the roll")
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    sub.add_argument("--times", type=int, default=1, metavar="N", help="roll this often")
    sub.add_argument("--odds", action="store_true", help="chart the chances, and do not roll")
    sub.add_argument("--gm", action="store_true", help="include secret tables and entries")

    sub = command("show", "print an entry")
    sub.add_argument("entry", nargs="+", metavar="ENTRY", help="its name, kind/name or pack/kind/id")
    sub.add_argument("--gm", action="store_true", help="include secrets and GM notes")


def _maintaining(command: _Command) -> None:
    sub = command("import", "turn a spreadsheet or a pasted table into YAML")
    sub.add_argument("file", metavar="FILE", help="CSV, TSV, xlsx, a numbered list or a Markdown table; - to paste")
    sub.add_argument("--kind", required=True, metavar="KIND", help="the kind of its rows, or table")
    sub.add_argument("--pack", metavar="ID", help="the pack to add them to, if the project has several")
    sub.add_argument("--column", action="append", metavar="HEADING=FIELD", help="a column's field; none leaves it out")
    sub.add_argument("--sheet", metavar="NAME", help="the sheet to read, if the workbook has several")
    sub.add_argument("--decimal", choices=("point", "comma"), help="the decimal mark, where 1.500 could be either")
    sub.add_argument("--name", metavar="NAME", help="a table's name (default: its title, or the file's name)")
    sub.add_argument("--roll", metavar="DICE", help="a table's dice, or none (default: what its numbers show)")
    sub.add_argument("--dry-run", action="store_true", help="print the YAML, and write nothing")

    sub = command("diff", "list the errata between two versions")
    sub.add_argument("old", metavar="OLD", help="a git revision or a folder")
    sub.add_argument("new", nargs="?", metavar="NEW", help="the same (default: the project as it is now)")
    sub.add_argument("--format", choices=("text", "markdown"), default="text", help="how to print them")
    sub.add_argument("--gm", action="store_true", help="include secrets")


def run(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 fine, 1 the content has errors or an output failed, 2 wrong usage."""
    args = parser().parse_args(arguments)
    try:
        return int(import_module(f"hardpoint.commands.{_MODULES.get(args.command, args.command)}").run(args))
    except Failure as failure:
        from hardpoint.commands.console import print_failure

        print_failure(failure)
        return 2 if isinstance(failure, UsageError) else 1
    except BrokenPipeError:
        raise
    except OSError as problem:
        print(f"error: {problem.filename or 'a file'}: {problem.strerror or problem}", file=sys.stderr)
        return 1


def main() -> int:
    if sys.getfilesystemencoding() == "ascii":
        # File names and arguments may be in any script, and Python can only be told so as it starts.
        os.execve(sys.executable, [sys.executable, "-Xutf8", *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Sent to a file, Windows would use a code page that lacks most of what authors type.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # A build makes many objects and frees few, so looking for garbage often is a tenth of its time wasted.
    gc.set_threshold(1_000_000)
    # This runs after all other tidying, and spares taking the model and every module apart.
    statuses: list[int] = []
    atexit.register(lambda: statuses and os._exit(*statuses))
    try:
        status = run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    statuses.append(status)
    return status
