"""Replays data/steps.bson through the functions of operations.py, on threads."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import perf_counter_ns

from pymongo import MongoClient
from pymongo.database import Database

import protocol
from built_ins import BUILT_INS
from operations import OPERATIONS


class HoldingDatabase(protocol.HoldsCollections, Database):
    pass


def work(db, steps, stopped):
    tally = protocol.Tally()
    with db.client.start_session(causal_consistency=True) as session:
        for name, operation, parameters in steps:
            if stopped.is_set():
                break
            start = perf_counter_ns()
            try:
                operation(db, session, parameters, tally)
            except Exception as error:
                stopped.set()
                raise RuntimeError(f"{name}: {error!r}") from error
            tally.latencies.append(perf_counter_ns() - start)
            tally.operations[name] += 1
    return tally


def replay(pool, db, steps, workers):
    shares = [steps[worker::workers] for worker in range(workers)]
    stopped = Event()
    start = perf_counter_ns()
    try:
        tallies = list(pool.map(lambda share: work(db, share, stopped), shares))
    finally:
        stopped.set()
    return tallies, (perf_counter_ns() - start) / 1e9


def main():
    run = protocol.Run(BUILT_INS | OPERATIONS)
    with MongoClient(protocol.URI, **run.client_options) as client:
        db = HoldingDatabase(client, run.database)
        try:
            if not protocol.GIVEN_DATABASE:
                for command in protocol.read_documents("load.bson"):
                    protocol.check_loaded(db.command(command))
            with ThreadPoolExecutor(run.workers) as pool:
                replay(pool, db, run.warmup, run.workers)
                tallies, seconds = replay(pool, db, run.timed, run.workers)
        finally:
            if not protocol.GIVEN_DATABASE:
                client.drop_database(db)
    run.report("python", "threads", tallies, seconds)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        sys.exit(f"error: {error}")
