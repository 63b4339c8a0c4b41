"""The static site. Each feature adds its files here: some for each run of entries, some for the whole site."""

from collections.abc import Callable

from hardpoint.outputs.plan import Batch, Job, Plan
from hardpoint.outputs.site import addresses, assets, lists, offline, overviews, play, publishing, reading, search
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.runs import Run

# The files of one run are made by one process, which so renders each entry's fragment once.
FOR_EACH_RUN: tuple[Callable[[Site, Run], Batch], ...] = (
    reading.run_files,
    # Features follow.
    search.run_files,
)
FOR_THE_SITE: tuple[Callable[[Site], list[Batch]], ...] = (
    assets.batches,
    overviews.batches,
    publishing.batches,
    # Features follow.
    search.batches,
    lists.batches,
    play.batches,
)


def plan(job: Job) -> Plan:
    site = Site(job)
    batches = [batch for feature in FOR_THE_SITE for batch in feature(site)]
    batches += [{path: make for part in FOR_EACH_RUN for path, make in part(site, run).items()} for run in site.runs]
    batches.append(offline.files(site, batches.copy()))
    copies = {f"site/{addresses.download(item)}": item.path for item in job.downloads}
    return Plan(
        [{f"site/{path}": make for path, make in batch.items()} for batch in batches], (), tuple(copies.items())
    )
