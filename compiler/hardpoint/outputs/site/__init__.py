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
)
FOR_THE_SITE: tuple[Callable[[Site], list[Batch]], ...] = (
    assets.batches,
    overviews.batches,
    publishing.batches,
    search.batches,
    lists.batches,
    play.batches,
)


def plan(job: Job) -> Plan:
    site = Site(job)
    batches = [batch for feature in FOR_THE_SITE for batch in feature(site)]
    runs = [{path: make for part in FOR_EACH_RUN for path, make in part(site, run).items()} for run in site.runs]
    batches.append(offline.files(site, batches + runs))
    shows = tuple((_in_site(batch), run.entries) for batch, run in zip(runs, site.runs, strict=True))
    copies = {f"site/{addresses.download(item)}": item.path for item in job.downloads}
    # The small batches come last, to fill the time until the other processes finish.
    return Plan([*(batch for batch, _ in shows), *map(_in_site, batches)], (), tuple(copies.items()), shows)


def _in_site(batch: Batch) -> Batch:
    return {f"site/{path}": make for path, make in batch.items()}
