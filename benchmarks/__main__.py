import sys
from importlib import import_module

from benchmarks.timing import machine

TOPICS = ("site", "commands", "serve", "exports", "search", "handbook", "shapes")

print(machine(), flush=True)
for topic in sys.argv[1:] or TOPICS:
    print(f"\n## {topic}\n", flush=True)
    import_module(f"benchmarks.{topic}").main()
