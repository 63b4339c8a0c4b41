"""The static site. Each feature adds its files here: some for each run of entries, some for the whole site."""

from collections.abc import Callable

from hardpoint.outputs.plan import Batch, Job, Plan
from hardpoint.outputs.site import addresses, assets, lists, offline, overviews, play, publishing, reading, search
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.runs import Run

# The files of one run are made by one process, which so renders each entry's fragment once.
FOR_EACH_RUN: tuple[Callable[[Site, Run], Batch], ...] = (
    reading.run_files,
    search.run_files,
    play.run_files,
)
# These show nothing of an entry but its names and its place, so an edit to its body leaves them be.
FROM_THE_OUTLINE: tuple[Callable[[Site], list[Batch]], ...] = (
    assets.batches,
    publishing.batches,
    search.batches,
    play.name_batches,
)
FOR_THE_SITE: tuple[Callable[[Site], list[Batch]], ...] = (
    assets.image_batches,
    overviews.batches,
    lists.batches,
    play.batches,
)


def plan(job: Job) -> Plan:
    site = Site(job)
    runs = [{path: make for part in FOR_EACH_RUN for path, make in part(site, run).items()} for run in site.runs]
    outlined, rest = ([b for part in parts for b in part(site) if b] for parts in (FROM_THE_OUTLINE, FOR_THE_SITE))
    rest.append(offline.files(site, outlined + rest + runs))
    shows = [(_in_site(batch), run.entries) for batch, run in zip(runs, site.runs, strict=True)]
    shows += [(_in_site(batch), ()) for batch in outlined]
    copies = {f"site/{addresses.download(item)}": item.path for item in job.downloads}
    # The small batches come last, to fill the time until the other processes finish.
    return Plan([*(batch for batch, _ in shows), *map(_in_site, rest)], (), tuple(copies.items()), tuple(shows))


def _in_site(batch: Batch) -> Batch:
    return {f"site/{path}": make for path, make in batch.items()}
