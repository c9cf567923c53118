"""Everything that touches chips, in any order, against a model of where each chip came from."""

import asyncio
import itertools
import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

from sqlalchemy import func, select

from tests.banks.conftest import QUICK, Banked
from tests.banks.standins import MixItUp
from tests.banks.test_faults import until
from tests.joining.conftest import Places
from tests.support.books import faults_in_the_books
from tests.support.chat import Chats
from tests.transfer.samples import Host
from upcard.engine import Refusal
from upcard.errors import UserError
from upcard.features.backups.backup import back_up
from upcard.features.backups.restore import restore
from upcard.features.banks import setup, sql
from upcard.features.shop.sql import purchases
from upcard.store import people, schema

NAMES, START, POINTS = ("41", "42", "43"), 1000, 5000
TWITCH = "twitch:7"
HANDS = {"TS 9D TH 8C": 1, "TS 9D 2H TC": -1, "TS TD 8H 8C": 0}


@dataclass
class Sources:
    """What each source has put into the wallets and the bank together."""

    house: int = 0
    payouts: int = 0
    orders: list = field(default_factory=list)  # the prices of what is bought and not refunded
    bank: int = POINTS * len(NAMES)
    starts: Counter = field(default_factory=Counter)  # by account
    started: set = field(default_factory=set)
    files: dict = field(default_factory=dict)  # each account's latest imported balance
    short: Counter = field(default_factory=Counter)  # what an empty wallet could not give back
    latest: dict = field(default_factory=dict)  # by place: whose import, and the balance before

    def imported(self):
        accounts = {*self.files, *self.short}
        return +Counter({each: self.files.get(each, 0) + self.short[each] for each in accounts})

    def total(self):
        given = self.starts.total() + self.imported().total()
        return self.house + self.payouts + self.bank + given - sum(self.orders)


class World:
    """A server and a stream, three people with an account on each, and the stream's bank."""

    def __init__(self, chats, seed):
        self.chats, self.rng, self.model, self.seen = chats, random.Random(seed), Sources(), set()
        self.url, self.saved = f"sqlite:///{chats.folder / 'upcard.db'}", None
        self.host, self.files = Host(self.url, self.save), itertools.count()
        self.bank = chats.runner.run(MixItUp(**dict.fromkeys(NAMES, POINTS)).start())
        self.open()
        self.places.discord.configure(chips="on")

    def save(self, content):
        (file := self.chats.folder / f"{next(self.files)}.csv").write_text(content)
        return file

    def open(self, **options):
        self.places = Places(self.chats.open(url=self.url, community=TWITCH, **options))
        self.twitch, self.run = self.places.twitch, self.places.room.run
        self.run(self.twitch.runtime.introduce(self.twitch.place))
        self.banked = Banked(self.twitch, self.bank, QUICK._replace(call=60))

    def close(self):
        self.run(self.banked.worker.aclose())
        self.run(self.twitch.runtime.__aexit__())
        self.twitch.runtime.database.close()

    # What is stored

    def rows(self, query):
        return self.twitch.read(lambda t: t.rows(query))

    def had(self, kind):
        ledger = schema.ledger.c
        query = select(ledger.account, func.sum(ledger.amount)).group_by(ledger.account)
        return Counter(dict(self.rows(query.where(ledger.source.startswith(kind)))))

    def wallet(self, where, account):
        player = self.twitch.read(lambda t: people.players_of(t, [account]))[account]
        community = where.runtime.talk.real_community(where.place.community)
        held = select(schema.members.c.chips).filter_by(player=player, community=community)
        return sum(chips or 0 for (chips,) in self.rows(held))

    def unsettled(self):
        return self.twitch.read(lambda t: sql.unsettled(t, self.banked.community))

    def leaving(self):
        return sum(max(-each.amount, 0) for each in self.unsettled())

    def at_the_bank(self):
        return sum(self.bank.points.values()) + self.leaving()

    def check(self, step):
        """Starting chips are given once to an account, and change only where they are replaced."""
        model, starts = self.model, self.had("start/")
        for account in {*starts, *model.starts}:
            change = starts[account] - model.starts[account]
            if change > 0 and step != "undo":
                assert change == START and account not in model.started
                assert account not in model.files
            elif change < 0:
                assert step in ("link", "connect", "imports")
            assert 0 <= starts[account] <= START
        model.starts, model.started = starts, model.started | set(starts)
        assert +self.had("import/") == model.imported()

        members = schema.members.c
        ((held,),) = self.rows(select(func.sum(members.chips + func.coalesce(members.aside, 0))))
        assert (held or 0) + self.at_the_bank() == model.total()
        assert self.twitch.read(faults_in_the_books) == []

    # What people do

    def someone(self, where=None):
        """They have just spoken, so that their wallet is opened in a step of its own."""
        where = where or self.rng.choice([self.places.discord, self.twitch])
        where.say(name := self.rng.choice(NAMES), "!help")
        self.check("arrive")
        return where, name

    def say(self, where, name, line):
        return self.note(where.say(name, line))

    def note(self, answer):
        self.seen.update(answer.keys)
        return answer

    def amount(self):
        return self.rng.choice([10, 300, 900, 4000])

    def play(self):
        (where, name), bet, cards = self.someone(), self.amount(), self.rng.choice([*HANDS])
        where.stack(cards)
        if "deal" in self.say(where, name, f"!blackjack {bet}").keys:
            self.say(where, name, "!stand")
            self.model.house += bet * HANDS[cards]
        where.runtime.services.chance.script.clear()

    def waiting_bet(self):
        """Others act while a bet waits in a break. Every hand is a push, so each bet comes back."""
        where, name = self.someone()
        self.say(where, "mod", "!help")
        self.check("arrive")
        where.stack("TS TD 8H 8C " * 2)
        self.say(where, "mod", "!break")
        own = self.bet_in_break(where, "mod", 10)
        self.say(where, "mod", "!deal")
        stake = own and self.bet_in_break(where, name, self.amount())
        for step in self.rng.sample(WHILE_A_BET_WAITS, 3) if stake else ():
            getattr(self, step)()
            self.check(step)
        if stake:
            self.seen.add("waited")
            assert "forgotten" not in where.say(name, "!forgetme confirm").keys
            ends = [(name, "!leave_table"), ("mod", f"!block {name} 5m"), ("mod", "!break off")]
            self.say(where, *self.rng.choice([*ends, ("mod", "!stand")]))
        self.say(where, "mod", "!break off")
        for _ in range(4):
            self.note(self.banked.wait(150))
        self.model.house += own + stake
        where.runtime.services.chance.script.clear()

    def bet_in_break(self, where, name, bet):
        """Returns the stake that was taken."""
        replies = where.say(name, f"!bet {bet}").update.replies
        taken = bet * any(each.phrase.key.startswith("crowdJoined") for each in replies)
        self.model.house -= taken
        self.check("bet")
        return taken

    def give(self):
        (where, name), (_, friend) = self.someone(), self.someone()
        self.say(where, name, f"!give {friend} {self.rng.choice([self.amount(), 'all'])}")

    def buy(self):
        (where, name), price = self.someone(), self.amount()
        self.someone_moderates(where)
        self.say(where, "mod", f"!shop add {price} Treat of {price}")
        item, price = self.rng.choice([(f"Treat of {price}", price), ("Harlequin", 300)])
        if "bought" in self.say(where, name, f"!buy {item}").keys:
            self.model.orders.append(price)

    def refund(self):
        """Chips from before the bank must not come back as its points."""
        where = self.rng.choice([self.places.discord, self.twitch])
        self.someone_moderates(where)
        community = where.runtime.talk.real_community(where.place.community)
        live = select(purchases).where(purchases.c.state.in_(("waiting", "held")))
        for order in self.rows(live.filter_by(community=community).order_by("number"))[:1]:
            before, banked = self.wallet(where, order.player), self.has_bank(where)
            if "shopRefunded" in self.say(where, "mod", f"!shop refund {order.number}").keys:
                self.model.orders.remove(order.price)
                aside = banked and not order.bank
                assert self.wallet(where, order.player) == before + (0 if aside else order.price)
                self.seen.add("refundedAside" if aside else "refunded")

    def someone_moderates(self, where):
        where.say("mod", "!help")
        self.check("arrive")

    def payout(self):
        where, name = self.someone()
        before = self.wallet(where, where.id_of(name))
        self.say(where, name, "!daily")
        self.model.payouts += self.wallet(where, where.id_of(name)) - before

    def imports(self):
        where, name = self.rng.choice([self.places.discord, self.twitch]), self.rng.choice(NAMES)
        place, account, model = where.place.community, where.id_of(name), self.model
        column, chips = self.rng.choice(["user id", "name"]), self.rng.choice([50, 2000, 50_000])
        try:
            self.host.imports(f"{column},points\n{name},{chips}\n", place, again=True)
        except UserError as refused:
            assert "A bank is connected" in str(refused)
            return
        where.wait(300)  # any block is over, so they can take a balance that waits under the name
        where.say(name, "!help")
        if model.files.get(account) != chips or model.short[account]:
            model.latest[place] = (account, model.files.get(account))
        else:
            model.latest.pop(place, None)
        model.files[account] = chips
        self.note_shortfall(where, account)
        assert not self.had("start/")[account] or not self.wallet(where, account)
        self.seen.add("imported")

    def undo(self):
        where = self.rng.choice([self.places.discord, self.twitch])
        if where.place.community not in self.model.latest:
            return
        try:
            self.host.undoes(where.place.community)
        except UserError as refused:
            assert "A bank is connected" in str(refused)
            return
        account, before = self.model.latest.pop(where.place.community)
        self.model.files[account] = before
        if before is None:
            del self.model.files[account]
        self.note_shortfall(where, account)
        self.seen.add("undone")

    def note_shortfall(self, where, account):
        short = self.had("import/")[account] - self.model.files.get(account, 0)
        assert short == 0 or (short > 0 and self.wallet(where, account) == 0)
        self.model.short[account] = short

    def link(self):
        (first, name), (second, other) = (
            self.someone(self.places.discord),
            self.someone(self.twitch),
        )
        self.note(self.places.link(first, name, second, other))

    def unlink(self):
        self.say(*self.someone(), "!unlink confirm")

    def owners_arrive(self):
        for where in (self.places.discord, self.twitch):
            self.places.as_owner(where, "help")
        self.check("arrive")

    def connect(self):
        self.owners_arrive()
        self.note(self.places.connect(self.places.discord, self.twitch))

    def disconnect(self):
        self.owners_arrive()
        where, had_bank = self.rng.choice([self.places.discord, self.twitch]), self.has_bank()
        payable = self.points_in_wallets()
        answer = self.note(self.places.as_owner(where, "disconnect confirm"))
        for _ in range(3 * ("disconnectWaiting" in answer.keys)):
            self.note(self.banked.wait(2))
        if had_bank and not self.places.discord.say("mod", "!help").update.settings.bank:
            assert self.points_in_wallets() == payable

    def has_bank(self, where=None):
        return bool((where or self.twitch).say("mod", "!help").update.settings.bank)

    def points_in_wallets(self):
        """At the bank, and in the wallets that viewers reach."""
        accounts = [self.twitch.id_of(name) for name in NAMES]
        players = {*self.twitch.read(lambda t: people.players_of(t, accounts)).values()}
        return self.at_the_bank() + sum(self.wallet(self.twitch, each) for each in players)

    def block(self):
        where, name = self.someone()
        self.say(where, "mod", f"!block {name} 5m")

    def forget(self):
        self.say(*self.someone(), "!forgetme confirm")

    def wait(self):
        self.note(self.banked.wait(self.rng.choice([1, 700, 90_000])))

    def switch_bank(self):
        try:
            if not self.has_bank():
                self.banked.connect(existing=self.rng.choice(["keep", "keep", "pay"]))
            else:
                self.banked.disconnect()
        except Refusal as refusal:
            self.seen.add(refusal.phrase.key)

    def transfer(self):
        who = self.someone()
        self.say(*who, f"!buyin {self.amount()}")
        self.say(*who, self.rng.choice(["!cashout", "!cashout 5", "!chips"]))

    def late_answer(self):
        """The bank moves the points, and answers only after upcard has given the call up."""
        (_, name), answering, applied = (
            self.someone(self.twitch),
            asyncio.Event(),
            self.bank.applied,
        )
        self.banked.wait(1)
        if "boughtIn" not in self.twitch.say(name, "!buyin 20").keys:
            return

        async def answer_late(method):
            if method != "GET":
                self.bank.on_call = None
                await answering.wait()

        self.bank.on_call, before = answer_late, len(applied)
        slow = self.banked.begin(name, "!buyin 10" if self.bank.points[name] > 10 else "!cashout")
        self.run(until(lambda: len(applied) > before))
        self.note(self.banked.wait(41))
        for each in self.unsettled() if self.rng.random() < 0.7 else ():
            self.say(self.twitch, "mod", f"!settle {each.id} yes")
        answering.set()
        self.banked.answer_to(slow)

    def back_up(self):
        back_up(self.url, file := self.chats.folder / f"{next(self.files)}.db")
        self.saved = file, deepcopy(self.model), sum(self.bank.points.values())

    def restore(self):
        """The bank is as it is now, and the wallets as they were. The host decides on the rest."""
        if self.saved is None:
            return
        (file, model, points_then), points = self.saved, dict(self.bank.points)
        self.close()
        restore(self.url, file)
        self.open(at=self.twitch.clock())
        self.banked.wait(3600)
        assert self.bank.points == points
        self.model, held = deepcopy(model), self.leaving()
        self.model.bank += sum(points.values()) - points_then
        self.seen.add("restored")
        if held:
            self.check("restore")
            pay = self.rng.random() < 0.5
            self.run(setup.release(self.twitch.runtime, self.banked.community, None, pay=pay))
            self.model.bank -= 0 if pay else held
            self.seen.add("released")


WHILE_A_BET_WAITS = ("give", "payout", "link", "unlink", "connect", "forget", "transfer")
STEPS = {
    **{"play": 4, "give": 4, "payout": 1, "imports": 4, "undo": 3, "link": 3, "unlink": 3},
    **{"connect": 2, "disconnect": 2, "block": 1, "forget": 2, "wait": 2, "switch_bank": 1},
    **{"transfer": 3, "late_answer": 1, "back_up": 1, "restore": 1, "waiting_bet": 2},
    **{"buy": 4, "refund": 2},
}
MUST_HAPPEN = {
    *("win", "gave", "daily", "imported", "undone", "linked", "unlinked", "connected"),
    *("disconnected", "blocked", "forgotten", "boughtIn", "cashedOut", "bankUnsure", "settled"),
    *("restored", "released", "waited", "breakOff", "bought", "refunded", "refundedAside"),
}


def play_at_random(folder, seed, steps):
    with Chats(folder) as chats:
        world = World(chats, seed)
        try:
            for step in world.rng.choices([*STEPS], [*STEPS.values()], k=steps):
                print(step, end=" ")
                getattr(world, step)()
                world.check(step)
        finally:
            world.run(world.banked.worker.aclose())
            world.run(world.bank.stop())
    return world.seen


def test_no_chip_is_made_or_lost(tmp_path_factory):
    seen = [play_at_random(tmp_path_factory.mktemp("world"), seed, 120) for seed in (0, 8, 12, 21)]
    assert MUST_HAPPEN - set().union(*seen) == set()
