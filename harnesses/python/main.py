"""Replays data/steps.bson through the functions of operations.py."""

import json
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from time import perf_counter_ns

import bson
from pymongo import MongoClient
from pymongo.database import Database

from built_ins import BUILT_INS
from operations import OPERATIONS

DATA = Path(os.environ.get("WORKLOAD_DATA", "data"))
# A stored date outside the years 1 to 9999 would otherwise stop the run.
DATES = {"datetime_conversion": bson.DatetimeConversion.DATETIME_AUTO}


class Tally:
    """What one worker did."""

    def __init__(self):
        self.operations = Counter()
        self.returned = 0
        self.changed = 0
        self.latencies = []

    def add_bulk_write(self, result):
        self.changed += result.inserted_count + result.matched_count
        self.changed += result.upserted_count + result.deleted_count


class HoldingDatabase(Database):
    """Keeps its collections, as an application would. PyMongo builds a new one for every db[name]."""

    def __init__(self, client, name):
        super().__init__(client, name)
        self._held = {}

    def __getitem__(self, name):
        if name not in self._held:
            self._held[name] = super().__getitem__(name)
        return self._held[name]


def read_documents(name):
    with open(DATA / name, "rb") as file:
        yield from bson.decode_file_iter(file, bson.CodecOptions(**DATES))


def load(db):
    for command in read_documents("load.bson"):
        if errors := db.command(command).get("writeErrors"):
            raise RuntimeError(errors[0]["errmsg"])


def work(db, steps, stopped):
    tally = Tally()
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


def replay(pool, db, steps, threads):
    shares = [steps[worker::threads] for worker in range(threads)]
    stopped = Event()
    start = perf_counter_ns()
    try:
        tallies = list(pool.map(lambda share: work(db, share, stopped), shares))
    finally:
        stopped.set()
    return tallies, (perf_counter_ns() - start) / 1e9


def report(workload, tallies, seconds):
    if path := os.environ.get("WORKLOAD_LATENCIES"):
        with open(path, "w") as file:
            file.writelines(f"{ns}\n" for tally in tallies for ns in tally.latencies)
    operations = sum((tally.operations for tally in tallies), Counter())
    result = {
        "formatVersion": 1,
        "workload": workload,
        "language": "python",
        "threads": len(tallies),
        "trial": 1,
        "operations": operations.total(),
        "seconds": seconds,
        "opsPerSecond": operations.total() / seconds,
        "digest": {
            "operations": operations,
            "returned": sum(tally.returned for tally in tallies),
            "changed": sum(tally.changed for tally in tallies),
        },
        "concurrency": "threads",
    }
    print(json.dumps(result))


def main():
    header, *records = read_documents("steps.bson")
    functions = BUILT_INS | OPERATIONS
    steps = [(r["operation"], functions[r["operation"]], r["parameters"]) for r in records]
    threads = int(os.environ.get("WORKLOAD_THREADS", header["threads"]))
    uri = os.environ.get("MONGODB_URI", "mongodb://localhost:27017")
    given = os.environ.get("WORKLOAD_DATABASE")

    with MongoClient(uri, maxPoolSize=max(threads, 100), **DATES) as client:
        db = HoldingDatabase(client, given or f"bson_transpile_{bson.ObjectId()}")
        try:
            if not given:
                load(db)
            with ThreadPoolExecutor(threads) as pool:
                replay(pool, db, steps[: header["warmup"]], threads)
                tallies, seconds = replay(pool, db, steps[header["warmup"] :], threads)
        finally:
            if not given:
                client.drop_database(db)
    report(header["workload"], tallies, seconds)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        sys.exit(f"error: {error}")
