"""Replays data/steps.bson through the coroutines of operations.py, on asyncio tasks."""

import asyncio
import sys
from time import perf_counter_ns

from pymongo import AsyncMongoClient
from pymongo.asynchronous.database import AsyncDatabase

import protocol
from async_built_ins import BUILT_INS
from operations import OPERATIONS


class HoldingDatabase(protocol.HoldsCollections, AsyncDatabase):
    pass


async def work(db, steps, failures):
    tally = protocol.Tally()
    async with db.client.start_session(causal_consistency=True) as session:
        for name, operation, parameters in steps:
            if failures:
                break
            start = perf_counter_ns()
            try:
                await operation(db, session, parameters, tally)
            except Exception as error:
                failures.append(f"{name}: {error!r}")
                break
            tally.latencies.append(perf_counter_ns() - start)
            tally.operations[name] += 1
    return tally


async def replay(db, steps, workers):
    shares = [steps[worker::workers] for worker in range(workers)]
    # A failure is raised only once every worker has ended, so that none writes to a
    # database that has been dropped.
    failures = []
    start = perf_counter_ns()
    tallies = await asyncio.gather(*(work(db, share, failures) for share in shares))
    if failures:
        raise RuntimeError(failures[0])
    return tallies, (perf_counter_ns() - start) / 1e9


async def main():
    run = protocol.Run(BUILT_INS | OPERATIONS)
    async with AsyncMongoClient(protocol.URI, **run.client_options) as client:
        db = HoldingDatabase(client, run.database)
        try:
            if not protocol.GIVEN_DATABASE:
                for command in protocol.read_documents("load.bson"):
                    protocol.check_loaded(await db.command(command))
            await replay(db, run.warmup, run.workers)
            tallies, seconds = await replay(db, run.timed, run.workers)
        finally:
            if not protocol.GIVEN_DATABASE:
                await client.drop_database(db)
    run.report("python:async", "async", tallies, seconds)


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except Exception as error:
        sys.exit(f"error: {error}")
