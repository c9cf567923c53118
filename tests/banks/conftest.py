import asyncio

import pytest

from tests.banks.standins import EVERY, TOKEN, UnbelievaBoat
from tests.support.chat import Answer
from upcard.config import load_config
from upcard.features.banks import setup, sql
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.calls.worker import BankWorker
from upcard.store import wallets

QUICK = Timing(retry=0.001, pace=0)


class Banked:
    """A scripted chat, the stand-in of its bank, and the worker between them."""

    def __init__(self, chat, bank, timing):
        self.chat, self.bank, self.timing = chat, bank, timing
        self.say, self.chips, self.run = chat.say, chat.chips, chat.run
        self.renamed = {}  # on Twitch, by id: the new login, None if gone, or an error to raise
        self.start_worker()

    async def login_of(self, platform, id):
        if isinstance(login := self.renamed.get(id, id), Exception):
            raise login
        return login

    def start_worker(self):
        worker = BankWorker(self.chat.runtime, load_config, self.timing, login_of=self.login_of)
        self.worker = self.run(worker.__aenter__())

    def connect(self, **wishes):
        usual = {"place": self.chat.place.community, "address": self.bank.address, "token": TOKEN}
        wish = setup.Wish(self.bank.name, **usual | wishes)
        assert "127.0.0.1" in wish.address
        return self.run(setup.connect(self.chat.runtime, load_config(), wish))

    def disconnect(self):
        return self.run(
            setup.disconnect(self.chat.runtime, load_config(), self.community, self.login_of)
        )

    @property
    def community(self):
        return self.chat.runtime.talk.real_community(self.chat.place.community)

    def wait(self, seconds):
        fired = self.chat.wait(seconds).updates
        return Answer(fired + self.run(self.worker.work_off(self.community)))

    def both(self, name):
        """Chips here, and points there."""
        return self.chips(name) or 0, self.bank.points[name]

    def unsettled(self):
        return self.chat.read(lambda t: sql.unsettled(t, self.community))

    def begin(self, name, text):
        """Says it without waiting for the answer. Returns once it has to wait for the bank."""

        async def begin():
            waits = asyncio.Event()
            task = asyncio.create_task(
                self.chat.runtime.submit(self.chat.request(name, text), waits.set)
            )
            await asyncio.wait_for(waits.wait(), 30)
            return task

        return self.run(begin())

    def answer_to(self, task):
        return Answer([self.run(asyncio.wait_for(task, 30))])


@pytest.fixture(params=EVERY, ids=lambda service: service.name)
def service(request):
    return request.param


@pytest.fixture
def banked(chat):
    """`banked(Firebot, "TS 9D TH 8C")`: ana and bo have 500 points each."""
    opened = []

    def banked(service, cards="", *, connect=True, timing=QUICK, bank=None, **options):
        community = "discord:7" if service is UnbelievaBoat else "twitch:7"
        here = chat(cards, **{"community": community} | options)
        here.run(here.runtime.introduce(here.place))
        opened.append(
            table := Banked(here, bank or here.run(service(ana=500, bo=500).start()), timing)
        )
        if connect:
            table.connect()
        return table

    yield banked
    for table in opened:
        table.run(table.worker.aclose())
        table.run(table.bank.stop())
        assert not table.chat.read(wallets.mismatches)
