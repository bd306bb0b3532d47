"""The built-in operations as coroutines."""

import asyncio

import built_ins


def as_coroutine(function):
    async def run(db, session, parameters, tally):
        function(db, session, parameters, tally)

    return run


async def noop(db, session, parameters, tally):
    pass


async def sleep(db, session, parameters, tally):
    await asyncio.sleep(parameters["milliseconds"] / 1000)


async def ping(db, session, parameters, tally):
    await db.command("ping")


BUILT_INS = {
    **{name: as_coroutine(each) for name, each in built_ins.BUILT_INS.items()},
    **{f"builtin-{each.__name__}": each for each in (noop, sleep, ping)},
}
