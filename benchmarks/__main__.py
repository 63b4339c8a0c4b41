import os
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from benchmarks.timing import machine

TOPICS = ("site", "commands", "serve", "exports", "search", "handbook", "shapes")

print(machine(), flush=True)
for topic in sys.argv[1:] or TOPICS:
    print(f"\n## {topic}\n", flush=True)
    with TemporaryDirectory() as scratch:
        os.environ["HARDPOINT_CACHE"] = f"{scratch}/cache"
        import_module(f"benchmarks.{topic}").main()
