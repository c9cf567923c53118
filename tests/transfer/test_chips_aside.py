"""An export holds the chips that are kept aside for a bank, and importing it loses none."""

import pytest

from tests.banks import conftest as banks
from tests.banks.standins import Firebot
from upcard.features.import_export import waiting_names
from upcard.features.import_export.source import ImportProblem
from upcard.features.joining.connect_command import join_as_host
from upcard.runtime.messages import Person

STREAM = "twitch:7"

banked = banks.banked


@pytest.fixture
def table(banked, host):
    """Player 71 has 1,000 chips from before the bank, and 100 from `daily` since."""
    table = banked(Firebot, connect=False, url=host.url)
    table.say("71", "!chips")
    table.connect(existing="keep", makes_chips=True)
    table.say("71", "!daily")
    return table


def test_they_join_the_wallet_where_there_is_no_bank(host, table, tmp_path):
    exported = host.exports(STREAM)
    assert exported.splitlines()[:2] == [
        "community,player_id,name,chips,win_points,net_points,chips_aside",
        "twitch:7,71,71,100,0,0,1000",
    ]
    host.url = f"sqlite:///{tmp_path / 'second.db'}"
    assert "go back into the wallets: 1,000" in host.imports(exported, None)
    assert host.balances(STREAM)["71", "71"] == 1100


def test_they_stay_aside_where_the_bank_is(host, table):
    exported = host.exports(STREAM)
    host.imports(exported, None, again=True)
    assert host.exports(STREAM) == exported


def test_an_export_from_before_the_bank_does_not_pay_them_twice(host, table):
    earlier = "community,player_id,name,chips\ntwitch:7,71,71,1000\n"
    with pytest.raises(ImportProblem, match="Disconnect the bank, import"):
        host.imports(earlier, None, again=True)
    assert table.chips("71") == 100


def test_no_balance_is_handed_over_while_its_chips_are_aside(banked, host):
    table = banked(Firebot, connect=False, url=host.url)
    room = table.chat.elsewhere("room", "local")
    room.say("", "!chips", person=Person("local:~a1", "ida"))
    host.imports("name,points\nida,77\n", "local")
    room.run(join_as_host(room.runtime, table.chat.place.channel, room.place.channel, 0))
    table.connect(existing="keep")
    (waiting,) = room.run(waiting_names.in_the_room(room.runtime, "", 9)).names
    refused = room.run(waiting_names.hand_over(room.runtime, waiting.player, "local:~a1"))
    assert refused.replies[0].phrase.key == "handOver.bank"
    table.disconnect()
    room.run(waiting_names.hand_over(room.runtime, waiting.player, "local:~a1"))
    assert host.balances("local")["~a1", "ida"] == 77
