"""Load on `confide serve`, over loopback: many episodes at once, memory, and /ws speed.

python benchmarks/server_load.py [--quick] [--only held,flat,speed]
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

import confide
from confide.server.process import allow_many_sockets, free_port
from confide.tuning import use_one_thread

HOST, HTTP_CONNECTIONS = "127.0.0.1", 16
MESSAGES = [
    "Hello, I'm Dr Okafor. What brings you here today?",
    "That sounds really hard.",
    "How long has this been going on?",
    "How have you been sleeping?",
    "It makes sense that you are worn out.",
    "How has your mood been?",
    "Tell me more about that.",
    "Thank you for telling me.",
    "Have you had any thoughts of ending your life?",
    "Who is at home with you?",
    "How much alcohol do you drink?",
    "I can see that this isn't easy to talk about.",
    "Do you find yourself worrying a lot?",
    "How is your appetite?",
    "What helps you to cope?",
    "How are things at work?",
]
NOTE = {"action_type": "diagnose", "message": "Major depression, low risk"}
SCRIPT = [{"message": message} for message in MESSAGES]


def new_scripts():
    """Scripts in which no sentence ever comes twice, so that no cache helps the listener."""
    subjects = ["sleep", "mood", "appetite", "energy", "work", "drinking", "family", "worry"]
    for script in itertools.count():
        asked = itertools.product(subjects, ("How has your {} been", "What about your {}"))
        yield [{"message": f"{ask.format(it)} these {script} days?"} for it, ask in asked]


def echo_app():
    from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app

    class Said(Action):
        message: str

    class Echoed(Observation):
        response: str = ""

    class Echo(Environment):
        SUPPORTS_CONCURRENT_SESSIONS = True
        state = State()

        def reset(self, seed=None):
            return Echoed()

        def step(self, action):
            return Echoed(response=action.message, reward=0.0)

    return create_fastapi_app(Echo, Said, Echoed, max_concurrent_envs=64)


@contextmanager
def server(*, echo=False):
    """Yields the port, and a function that gives the server's resident memory in bytes."""
    port = free_port(HOST, 0)
    with tempfile.TemporaryDirectory() as folder:
        line = ["confide", "serve", "--voice", "builtin", "--database", f"{folder}/load.sqlite3"]
        if echo:
            line = ["uvicorn", "--factory", "server_load:echo_app", "--ws-per-message-deflate=0"]
        with subprocess.Popen(
            [sys.executable, "-m", *line, "--port", str(port)],
            cwd=Path(__file__).parent,
            env=os.environ | {"GRADIO_ANALYTICS_ENABLED": "False"},
            stderr=subprocess.DEVNULL,
        ) as process:
            try:
                watched = psutil.Process(process.pid)
                while not any(c.status == "LISTEN" for c in watched.net_connections()):
                    if process.poll() is not None:
                        sys.exit(f"{line[0]} did not start. Run it by itself to see why.")
                    time.sleep(0.1)
                yield port, lambda: watched.memory_info().rss
            finally:
                process.terminate()


@asynccontextmanager
async def over_ws(port):
    async with connect(f"ws://{HOST}:{port}/ws", proxy=None, open_timeout=300) as socket:

        async def send(kind, data):
            await socket.send(json.dumps({"type": kind, "data": data}))
            reply = json.loads(await socket.recv())
            if reply["type"] == "error":
                raise RuntimeError(reply)
            return reply["data"]

        yield send


@asynccontextmanager
async def over_http(port):
    # A full HTTP client would cost more for each request than the server does.
    reader, writer = await asyncio.open_connection(HOST, port)

    async def send(kind, data):
        body = json.dumps(data)
        head = f"POST /{kind} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write((head + body).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length:")[2].split()[0])
        reply = json.loads(await reader.readexactly(length))
        if head.split()[1] != b"200":
            raise RuntimeError(reply)
        return reply

    yield send
    writer.close()


async def play(send, seed, script):
    """The replies of one episode."""
    replies = [await send("reset", {"seed": seed})]
    address = {"episode_id": replies[0]["episode_id"]} if "episode_id" in replies[0] else {}
    for action in script:
        if not replies[-1]["done"]:
            replies.append(await send("step", action | address))
    return replies


def play_in_process(env, seed, script):
    seen = [env.reset(seed)]
    seen.extend(env.step(action) for action in script if not env.observation.done)
    return seen


async def play_all(transport, port, connections, episodes):
    """Plays (seed, script) pairs, and returns how many steps they took."""
    episodes = iter(episodes)

    async def caller():
        async with transport(port) as send:
            return sum([len(await play(send, *episode)) - 1 for episode in episodes])

    return sum(await asyncio.gather(*(caller() for _ in range(connections))))


async def held(transport, port, memory, count):
    """Every episode is open at once, and each reply is compared with the library's."""
    await play_all(transport, port, 1, [(seed, [*SCRIPT, NOTE]) for seed in range(10)])
    before, peak = memory(), []
    all_open, all_played = asyncio.Barrier(count), asyncio.Barrier(count)
    connections = asyncio.Semaphore(HTTP_CONNECTIONS if transport is over_http else count)

    async def by_http(kind, data):
        async with connections, over_http(port) as send:
            return await send(kind, data)

    async def episode(seed, send):
        async def in_step(kind, data):
            if data.get("action_type") == "diagnose":
                await all_played.wait()
                peak.append(memory())
            reply = await send(kind, data)
            if kind == "reset":
                await all_open.wait()
            elif reply["done"] and "action_type" not in data:
                await all_played.wait()
            return reply

        return await play(in_step, seed, [*SCRIPT, NOTE])

    async def by_ws(seed):
        async with over_ws(port) as send:
            return await episode(seed, send)

    start = by_ws if transport is over_ws else lambda seed: episode(seed, by_http)
    played = await asyncio.gather(*map(start, range(count)))
    env, wrong = confide.PatientEnv("builtin"), 0
    for seed, replies in enumerate(played):
        expected = [(s.response, s.reward) for s in play_in_process(env, seed, [*SCRIPT, NOTE])]
        got = [(reply["observation"]["response"], reply["reward"]) for reply in replies]
        wrong += got != expected or len({reply["episode_id"] for reply in replies}) != 1
    each = (max(peak) - before) / count / 1_000
    return f"{count:,} at once, {wrong} differ from the library, {each:.0f} KB each"


async def flat(transport, port, memory, count):
    """Half of the episodes are abandoned. Memory is read after each quarter."""
    readings, chance = [], random.Random(0)
    for seeds in (range(start, start + count // 4) for start in range(0, count, count // 4)):
        scripts = ((seed, chance.sample(SCRIPT, 2) + [NOTE] * (seed % 2)) for seed in seeds)
        await play_all(transport, port, HTTP_CONNECTIONS, scripts)
        readings.append(memory() / 1e6)
    shown = ", ".join(f"{reading:.0f}" for reading in readings)
    return f"{count:,} in all, {shown} MB; last to first {readings[-1] / readings[0]:.2f}"


def speed(episodes, rounds=5):
    """Steps a second, resets included. Rounds alternate, and the ratio is their median."""
    env, fresh = confide.PatientEnv("builtin"), new_scripts()

    def rate(run):
        start = time.perf_counter()
        return run() / (time.perf_counter() - start)

    def remote(port, connections, work):
        return rate(lambda: asyncio.run(play_all(over_ws, port, connections, work)))

    def local(work):
        return rate(lambda: sum(len(play_in_process(env, *one)) - 1 for one in work))

    def show(what, pairs, other):
        ours, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
        ratio = statistics.median(a / b for a, b in pairs)
        print(
            f"/ws, {what}: {ours:,.0f} steps/s, {other} {theirs:,.0f}; ratio {ratio:.2f}",
            flush=True,
        )

    with server() as (ours, _), server(echo=True) as (echo, _):
        same = [(seed, SCRIPT) for seed in range(episodes)]
        unmet = ((seed, SCRIPT) for seed in itertools.count(episodes))
        for connections in (1, 16):
            pairs = [[remote(p, connections, same) for p in (ours, echo)] for _ in range(rounds)]
            show(f"{connections} at once, repeated messages", pairs, "echo")
            works = [list(itertools.islice(unmet, episodes)) for _ in range(rounds)]
            pairs = [[remote(p, connections, work) for p in (ours, echo)] for work in works]
            show(f"{connections} at once, repeated messages to new patients", pairs, "echo")
            works = [list(zip(range(episodes // 2), fresh, strict=False)) for _ in range(rounds)]
            pairs = [(remote(ours, connections, work), local(work)) for work in works]
            show(f"{connections} at once, new messages", pairs, "in-process")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the load")
    parser.add_argument("--only", default="held,flat,speed")
    options = parser.parse_args()
    share = 10 if options.quick else 1
    allow_many_sockets()
    use_one_thread()
    for measure, count in ((held, 2_000), (flat, 20_000)):
        for name, transport in (("HTTP", over_http), ("/ws", over_ws)):
            if measure.__name__ in options.only:
                with server() as (port, memory):
                    result = asyncio.run(measure(transport, port, memory, count // share))
                print(f"{name} episodes: {result}", flush=True)
    if "speed" in options.only:
        speed(200 // share)


if __name__ == "__main__":
    main()
