"""What a run reads and what it reports, however its workers are made."""

import json
import os
from collections import Counter
from pathlib import Path

import bson

DATA = Path(os.environ.get("WORKLOAD_DATA", "data"))
URI = os.environ.get("MONGODB_URI", "mongodb://localhost:27017")
# A database that is loaded already, and is never dropped.
GIVEN_DATABASE = os.environ.get("WORKLOAD_DATABASE")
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


class HoldsCollections:
    """Makes a database keep its collections, as an application would.

    PyMongo builds a new one for every db[name].
    """

    def __init__(self, client, name):
        super().__init__(client, name)
        self._held = {}

    def __getitem__(self, name):
        if name not in self._held:
            self._held[name] = super().__getitem__(name)
        return self._held[name]


class Run:
    """The steps, each with its function, and the settings of their replay."""

    def __init__(self, functions):
        header, *records = read_documents("steps.bson")
        steps = [
            (record["operation"], functions[record["operation"]], record["parameters"])
            for record in records
        ]
        self.workload = header["workload"]
        self.warmup = steps[: header["warmup"]]
        self.timed = steps[header["warmup"] :]
        self.workers = int(os.environ.get("WORKLOAD_THREADS", header["threads"]))
        self.database = GIVEN_DATABASE or f"bson_transpile_{bson.ObjectId()}"
        self.client_options = {"maxPoolSize": max(self.workers, 100), **DATES}

    def report(self, language, concurrency, tallies, seconds):
        if path := os.environ.get("WORKLOAD_LATENCIES"):
            with open(path, "w") as file:
                for tally in tallies:
                    file.writelines(f"{ns}\n" for ns in tally.latencies)
        operations = sum((tally.operations for tally in tallies), Counter())
        result = {
            "formatVersion": 1,
            "workload": self.workload,
            "language": language,
            "threads": self.workers,
            "trial": 1,
            "operations": operations.total(),
            "seconds": seconds,
            "opsPerSecond": operations.total() / seconds,
            "digest": {
                "operations": operations,
                "returned": sum(tally.returned for tally in tallies),
                "changed": sum(tally.changed for tally in tallies),
            },
            "concurrency": concurrency,
        }
        print(json.dumps(result))


def read_documents(name):
    with open(DATA / name, "rb") as file:
        yield from bson.decode_file_iter(file, bson.CodecOptions(**DATES))


def check_loaded(reply):
    if errors := reply.get("writeErrors"):
        raise RuntimeError(errors[0]["errmsg"])
