"""A rush of viewers under Twitch's true limits: python -m benchmarks.twitch_crowd

Viewers have names of 25 characters, bet within 10 seconds, and move half a second after seeing
their cards. The first case runs `upcard serve` against the stand-in in real time. The others run
the same queues, runtime and store in simulated time, where a call to Twitch takes 0.1 s.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.support.program import Served
from tests.twitch.crowd import Crowd
from tests.twitch.simulation import simulate
from tests.twitch.standin import Twitch

VIEWERS = 60
TARGET_SECONDS = 45
MOST_WAITING = 400
RUSH, LINES_A_SECOND = 2000, 500


async def in_real_time(folder):
    crowd = Crowd(VIEWERS)
    async with Twitch() as twitch, Served(twitch.signed_in(folder / "home")):
        await twitch.listening()
        began, read = time.monotonic(), 0
        while not crowd.finished and time.monotonic() < began + 2 * TARGET_SECONDS:
            for name, text in list(crowd.lines_due(time.monotonic() - began)):
                await twitch.say(name, text)
            for said in twitch.rules.said[read:]:
                crowd.read(said.at - began, said.text)
                read += 1
            await asyncio.sleep(0.02)
        return crowd, twitch.rules


async def simulated(folder, crowd, badge=None, budget="reset"):
    async with simulate(folder, badges={"streamer": badge}) as simulation:
        place = simulation.channels["streamer"].place
        await simulation.runtime.configure(place, {"chatMessagesPerMin": budget})
        await simulation.play(crowd)
        return simulation


async def rush(folder):
    """Commands a second, from new viewers who each type two in a row."""
    async with simulate(folder) as simulation:
        began = time.perf_counter()
        for n in range(RUSH):
            simulation.say(f"viewer{n // 2}", "!chips")
        await simulation.inbox.drained()
        return RUSH / (time.perf_counter() - began)


def all_served(crowd, rules):
    return len(crowd.served) == len(crowd.viewers) and not crowd.timed_out and not rules.broken


def report(name, crowd, rules, met):
    print(
        f"{name}: {len(crowd.served)} of {len(crowd.viewers)} served in {len(rules.said)} messages;"
        f" last result at {crowd.last_result:.1f} s; slowest wait for a reply"
        f" {crowd.longest_wait:.1f} s; {crowd.timed_out} timed out; {len(rules.broken)} limits"
        f" broken {'ok' if met else 'MISSED'}"
    )
    return met


async def most_served(folder, name, badge, low, high, budget="reset"):
    """Halves the range until it is within 5%. Both ends of the answer have been tried."""
    best, sound, too_many = None, True, None
    while high - low > low // 20:
        crowd = Crowd((low + high) // 2)
        rules = (await simulated(folder, crowd, badge, budget)).rules
        sound &= not rules.broken
        if all_served(crowd, rules):
            low, best = len(crowd.viewers), (crowd, rules)
        else:
            high = too_many = len(crowd.viewers)
    if not (best and too_many):
        print(f"Most viewers, {name}: outside the range searched MISSED")
        return False
    return report(f"Most viewers, {name} (not {too_many})", *best, sound)


async def measure(folder):
    print(f"Real time (target: the last result within {TARGET_SECONDS} s of the first bet)")
    crowd, rules = await in_real_time(folder)
    in_time = all_served(crowd, rules) and crowd.last_result <= TARGET_SECONDS
    met = [report("Plain account, all stand", crowd, rules, in_time)]

    rate = await rush(folder)
    met.append(rate >= LINES_A_SECOND)
    print(
        f"{RUSH:,} commands at once: {rate:,.0f} stored a second (target: {LINES_A_SECOND})"
        f" {'ok' if met[-1] else 'MISSED'}"
    )

    print("Simulated time (target: nobody turned away or timed out, and no limit broken)")
    for name, badge, moves in (
        ("Plain account, all stand", None, ["!stand"]),
        ("Plain account, all hit once", None, ["!hit", "!stand"]),
        ("Moderator, all stand", "moderator", ["!stand"]),
    ):
        crowd = Crowd(VIEWERS, moves)
        rules = (await simulated(folder, crowd, badge)).rules
        met.append(report(name, crowd, rules, all_served(crowd, rules)))
    met.append(await most_served(folder, "plain account", None, 40, 160))
    met.append(await most_served(folder, "moderator", "moderator", 40, 160))
    met.append(await most_served(folder, "moderator, budget 200", "moderator", 300, 900, "200"))

    print(f"Simulated time (target: every hand settled, at most {MOST_WAITING} replies waiting)")
    crowd = Crowd(2000, within=60)
    flood = await simulated(folder, crowd)
    bounded = flood.most_waiting <= MOST_WAITING
    sound = crowd.finished and bounded and not crowd.timed_out and not flood.rules.broken
    met.append(report("Plain account, 2,000 bets in a minute", crowd, flood.rules, sound))
    print(
        f"  {crowd.turned_away} turned away in {len(crowd.notices)} notices;"
        f" at most {flood.most_waiting} replies waited"
    )
    return all(met)


def main():
    with tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(measure(Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
