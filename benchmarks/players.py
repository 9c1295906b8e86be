"""The measurements that need only a few players, who are therefore played from Python."""

import asyncio
import random
import re
import time
from http.client import HTTPConnection
from statistics import median

from benchmarks.harness import Running, serving
from tests.support import wire
from tests.support.programs import free_port
from tests.support.wire import Client, create_table, new_key, play_out

THINKING_SECONDS = 2


async def sit_alone(url: str, **options: object) -> Client:
    key = new_key()
    person = await Client.open(url, await create_table(url, key, **options), key=key)
    await person.ok("sit", seat=0)
    return person


async def resume_milliseconds(url: str) -> float:
    """The median time from dialling to the first state, for a table that is not in memory."""
    person = await sit_alone(url, pace="instant", level="easy", rules={"hands": 10})
    await person.ok("seat_bot", seat=2, level="easy")
    await person.ok("start")
    while await person.until(lambda: person.match["legal"]) and person.match["turn"] < 100:
        await person.act()
    times = []
    for _ in range(30):
        await person.close()
        await asyncio.sleep(0.05)
        began = time.perf_counter()
        person = await Client.open(url, person.table["code"], key=person.key)
        times.append((time.perf_counter() - began) * 1000)
    await person.close()
    return median(times)


async def bytes_a_move(url: str, pace: str, **hello: bool) -> float:
    """All that one of four people is sent in a match of ten hands, `next`s and all."""
    keys = [new_key() for _ in range(4)]
    code = await create_table(url, keys[0], pace=pace, rules={"hands": 10})
    people = [await Client.open(url, code, key=key, hello=hello) for key in keys]
    for person in people:
        await person.ok("sit")
    await people[0].ok("start")
    await asyncio.gather(*map(play_out, people))
    await asyncio.gather(*(person.close() for person in people))
    sent = sum(len(frame.encode()) for person in people for frame in person.frames)
    return float(sent / 4 / people[0].match["turn"])


async def expert_tables(count: int, seconds: float) -> tuple[float, float]:
    """The cores used, Expert's process included, and the share of bot moves that were Expert's."""

    async def play(url: str) -> None:
        await asyncio.sleep(random.uniform(0, 20))
        async with await sit_alone(url, level="expert", rules={"target": 50}) as person:
            await person.ok("start")
            while await person.until(lambda: person.match["legal"]):
                await asyncio.sleep(THINKING_SECONDS)
                await person.act()

    wire.PATIENCE = 600  # Whoever sits out a hand waits long for a turn.
    port = free_port()
    with serving("euchre", None, "--metrics-port", str(port)) as server:
        players = [asyncio.create_task(play(server.url)) for _ in range(count)]
        await asyncio.sleep(25)
        before = _used(server, port)
        await asyncio.sleep(seconds)
        cpu, expert, hard = (b - a for a, b in zip(before, _used(server, port), strict=True))
        for player in players:
            if not player.cancel():
                player.result()
        await asyncio.wait(players)
    return cpu / seconds, expert / (expert + hard)


def _used(server: Running, metrics_port: int) -> tuple[float, float, float]:
    workers = sum(sum(child.cpu_times()[:2]) for child in server.process.children())
    connection = HTTPConnection("127.0.0.1", metrics_port)
    connection.request("GET", "/metrics")
    text = connection.getresponse().read().decode()
    moves = dict(re.findall(r'euchre_bot_seconds_count\{level="(\w+)"\} (\S+)', text))
    return server.cpu() + workers, float(moves.get("expert", 0)), float(moves.get("hard", 0))
