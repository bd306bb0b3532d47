"""The operations that need no generated code: the canaries and the BSON tasks."""

import time

import bson


def noop(db, session, parameters, tally):
    pass


def cpu(db, session, parameters, tally):
    state = 1
    for _ in range(parameters["rounds"]):
        state = state * 48271 % 2147483647
    tally.returned += state % 1000


def sleep(db, session, parameters, tally):
    time.sleep(parameters["milliseconds"] / 1000)


def ping(db, session, parameters, tally):
    db.command("ping")


def encode(db, session, parameters, tally):
    document = parameters["document"]
    for _ in range(parameters["times"]):
        bson.encode(document)
        tally.returned += 1


def decode(db, session, parameters, tally):
    data = parameters["bytes"]
    for _ in range(parameters["times"]):
        bson.decode(data)
        tally.returned += 1


BUILT_INS = {
    f"builtin-{each.__name__}": each
    for each in (noop, cpu, sleep, ping, encode, decode)
}
