"""Amy on Discord, eva on Twitch and Rui in the room play together. The cards are really random."""

import asyncio
import re
import time
from typing import NamedTuple

from playwright.async_api import expect

from tests.discord_surface import test_set as discord_set
from tests.support import sets
from tests.web.browsing import button, command, hears, pick, shows

STAKE = 100
SUITS = str.maketrans("♠♥♦♣", "SHDC")
_HAND = r"((?:\w+[♠♥♦♣] )+)\((?:soft )?(\d+)\)"


class Dealt(NamedTuple):
    post: object  # the table's message on Discord
    totals: dict[str, int]
    cards: dict[str, str]  # as the room's page names them


def _dealt(post, hands):
    cards = {name: held.translate(SUITS).replace("10", "T") for name, held, _ in hands}
    return Dealt(post, {name: int(total) for name, _, total in hands}, cards)


async def turn_to(places, game):
    await places.page.locator("#games").get_by_role("button", name=game).click()


async def _stand(places, post, names):
    if "eva" in names:
        await places.twitch.say("eva", "!stand")
    if "Amy" in names:
        await places.until(lambda: "Stand" in post.labels)
        await places.amy.click(post, "Stand").shown()
    if "Rui" in names:
        await button(places.page, "Stand").click()


async def _seat_everyone(places, line, label):
    """eva opens a table with that line, and the others join it."""
    before = len(places.discord.channel.posts)
    await places.on_twitch("eva", line, "hosts a table|opens a table|crowd table is open")
    posts = places.discord.channel.posts
    (post,) = await places.until(lambda: [each for each in posts[before:] if label in each.labels])
    await places.amy.click(post, label).shown()
    return post


async def deal_a_table(places, *, hosted):
    """Until all three have a decision to make: a natural leaves none."""
    post = None
    while True:
        if not (hosted and post):
            line = "!create_table" if hosted else f"!blackjack {STAKE}"
            post = await _seat_everyone(places, line, "Join")
            await command(places.page, "join_table" if hosted else f"blackjack {STAKE}")
            await places.until(lambda post=post: "Rui (web)" in post.text)
        said = await places.on_twitch("eva", "!deal", "Dealer shows")
        dealt = _dealt(post, re.findall(rf"(eva|Amy|Rui)(?: \(\w+\))?: {_HAND}", said))
        deciding = [name for name, total in dealt.totals.items() if total < 21]
        if "Dealer has" not in said:
            if len(deciding) == 3:
                return dealt
            results = places.twitch.chat().count("Dealer has")
            await _stand(places, post, deciding)
            await places.until(lambda n=results: places.twitch.chat().count("Dealer has") > n)
        if hosted:  # the next deal may be shown in a new message
            await places.until(lambda post=post: "Deal" in post.labels)


async def deal_a_crowd(places):
    while True:
        post = await _seat_everyone(places, f"!crowd {STAKE}", f"Bet {STAKE}")
        await command(places.page, f"crowd {STAKE}")
        await places.until(lambda post=post: "3 players" in post.text)
        said = await places.on_twitch("eva", "!deal", "You all hold|Dealer has")
        if "Dealer has" not in said:
            hand = re.search(f"You all hold {_HAND}", said).groups()
            await places.until(lambda post=post: "Stand" in post.labels)
            return _dealt(post, [(name, *hand) for name in ("Amy", "eva", "Rui")])


async def outcomes(places, dealt, seconds=30):
    """1, 0 or -1 for each who stood, worked out from the dealer's hand as Discord shows it."""
    shown = await places.until(lambda: re.search(f"Dealer: {_HAND}", dealt.post.text), seconds)
    await hears(places.page, f"Dealer has {shown[1]}")
    dealer = int(shown[2]) if int(shown[2]) <= 21 else 0
    signs = {name: (total > dealer) - (total < dealer) for name, total in dealt.totals.items()}
    return shown[1], signs


async def before_the_deal(places):
    """The balances without the stakes that are on the table."""
    return [chips + STAKE for chips in await places.balances("eva")]


async def expect_paid(places, before, signs):
    due = [
        chips + STAKE * signs[name]
        for chips, name in zip(before, ("Amy", "eva", "Rui"), strict=True)
    ]
    await expect(places.page.locator("#purse")).to_have_text(f"{due[2]:,} chips")
    assert await places.balances("eva") == due


async def hosted_round(places, midway):
    """`midway` is awaited after the first of the three has stood."""
    dealt = await deal_a_table(places, hosted=True)
    await shows(places.page, "#stage .seat.own", dealt.cards["Rui"])
    await _stand(places, dealt.post, ["Amy"])
    await midway(dealt)
    await _stand(places, dealt.post, ["eva", "Rui"])
    dealer, signs = await outcomes(places, dealt)
    await places.twitch.heard(f"Dealer has {dealer}")
    for name, shown in (("eva", "eva"), ("Amy", "Amy (Discord)"), ("Rui", "Rui (web)")):
        verb = ("pushes", "wins", "loses")[signs[name]]
        assert f"{shown}: {dealt.totals[name]} {verb}" in places.twitch.chat().rpartition(dealer)[2]
    await places.on_twitch("eva", "!delete_table", "table is closed")


async def crowd_hand(places, midway):
    dealt = await deal_a_crowd(places)
    before = await before_the_deal(places)
    await _stand(places, dealt.post, ["Amy"])
    await midway(dealt)
    await _stand(places, dealt.post, ["eva", "Rui"])
    dealer, signs = await outcomes(places, dealt)
    await places.twitch.heard(f"Dealer has {dealer}")
    assert "(3 players)" in dealt.post.text
    await expect_paid(places, before, signs)


class SetGame:
    """Each claim is chosen from the board that Discord shows."""

    async def start(self, places, mode="junior"):
        self.places, self.found = places, dict.fromkeys(("Amy", "eva", "Rui"), 0)
        self._since = len(places.twitch.chat())
        earlier = len(places.discord.channel.posts)  # the last game's may still await its edit
        await places.on_twitch("eva", f"!newgame {mode}", "New cards")
        self.post = await places.post_with("🛑", skip=earlier)
        return self

    async def claim(self, name):
        places, post = self.places, self.post
        cards, board = discord_set.claims_on(post)[0], post.alts
        labels = [card.label for card in cards]
        if name == "eva":
            await places.on_twitch("eva", f"!set {sets.typed(labels)}", "eva finds a set")
        elif name == "Amy":
            await discord_set.pick(places.amy, post, cards)
        else:
            await turn_to(places, "SET")
            await pick(places.page, labels)
            await hears(places.page, f"Rui finds a set ({sets.typed(sorted(labels))}")
            await turn_to(places, "Blackjack")
        self.found[name] += 1
        await places.until(lambda: post.alts != board)

    async def finish(self):
        places = self.places
        for name in ("Rui", "Amy"):
            await self.claim(name)
        while discord_set.claims_on(self.post):
            await self.claim("eva")
        over = re.compile(r"(Game #\d+ is over)(.*)")
        result = await places.until(lambda: over.search(places.twitch.chat(), self._since))
        await hears(places.page, result[1])
        scores = result[2].partition(" | ")[0]
        listed = re.findall(r"(Amy|eva|Rui)(?: \(\w+\))?: (\d+)", scores)
        assert {name: int(count) for name, count in listed} == self.found, scores


async def play_everything(places, *, kill_the_crowd=False):
    """A game of SET is open all through a hosted round, a kill and a crowd's hand."""

    async def kill(_):
        await places.kill_and_restart()

    async def go_on(_):
        pass

    await places.configure(turnOrder="together", turnTimeoutSec=600, crowdTurnSec=600)
    game = await SetGame().start(places)
    await game.claim("eva")
    await turn_to(places, "Blackjack")
    await hosted_round(places, kill)
    await crowd_hand(places, kill if kill_the_crowd else go_on)
    await game.finish()


async def twitch_down(places, kind, seconds, game=None):
    """Twitch fails after the deal. Returns how long after the deal the others had their result."""
    twitch = places.twitch
    dealt = await (
        deal_a_crowd(places) if kind == "crowd" else deal_a_table(places, hosted=kind == "hosted")
    )
    dealt_at = twitch.rules.said[-1].at
    before = await before_the_deal(places) if kind != "hosted" else None
    twitch.down = True
    twitch.eventsub.fall_silent()
    back_at = time.monotonic() + seconds
    await _stand(places, dealt.post, ["Amy", "Rui"])
    if game:
        await game.claim("Amy")
    dealer, signs = await outcomes(places, dealt, seconds)
    took = time.monotonic() - dealt_at
    assert "Called off" in dealt.post.text, dealt.post.text

    await asyncio.sleep(back_at - time.monotonic())
    twitch.down = False
    await twitch.listening()
    await twitch.heard(f"Dealer has {dealer}")
    if before:
        await expect_paid(places, before, signs | {"eva": 0})
    else:
        assert dealt.post.text.count("Called off") == 1
        await places.on_twitch("eva", "!delete_table", "table is closed")
    return took
