"""No column that changes what a balance means is ignored, and every unused one is named."""

import json

import pytest

from tests.transfer.samples import CHANNEL, SERVER, workbook
from tests.transfer.test_reading import ANA, BO, BY_NAME, cases, entries, words
from upcard.features.import_export.readers import read_file
from upcard.features.import_export.source import ImportProblem, Question

HERE, THERE = SERVER.partition(":")[2], "922345678901234567"


@cases(
    "content",
    balance_and_bank="name,balance,bank\nana,250,1000\nbo,30,0\n",
    either_part_blank="name,wallet,Bank Balance\nana,,1250\nbo,30,\n",
    two_stores="name,coins,savings,vault\nana,50,200,1000\nbo,30,0,0\n",
    a_limit_is_no_store="name,points,bank,bank limit\nana,250,1000,9000\nbo,30,0,9000\n",
    with_their_total="name,cash,bank,total\nana,250,1000,1250\nbo,-20,50,30\n",
    in_spanish="Nombre;Cartera;Ahorros\nana;249,5;1.000,5\nbo;30;0\n",
    in_portuguese="nome;carteira;banco\nana;249,5;1.000,5\nbo;30;0\n",
    a_workbook=workbook(Sheet=[("Bank", "Name", "Money"), (1000, "ana", 250), (None, "bo", 30)]),
    a_json_list=json.dumps(
        [{"username": "ana", "points": 250, "bank": 1000}, {"username": "bo", "points": 30}]
    ),
)
def test_what_is_in_the_bank_is_added(save, content):
    assert entries(read_file(save(content))) == BY_NAME


def test_a_missing_part_of_a_balance_is_reported(host):
    report = host.imports("name,cash,bank\nana,NaN,5\nbo,30,\n")
    assert "missing, and counts as 0.\n  line 2 (cash)\n" in report and "line 3" not in report


def test_a_bank_that_only_a_late_entry_has_is_added(save):
    users = [{"name": f"user{n}", "points": 1} for n in range(150)]
    content = json.dumps([*users, {"name": "ana", "points": 250, "bank": 1000}])
    assert read_file(save(content)).entries[-1].chips == 1250


@cases(
    "content, readings",
    a_debt=("name,balance,loan\nana,1250,50\n", {"balance - loan": 1200, "balance": 1250}),
    an_unknown_currency=("name,gold,bank\nana,250,1000\n", {"gold + bank": 1250}),
    two_currencies=(
        "name,coins,credits,bank\nana,250,7,1000\n",
        {"coins + bank": 1250, "coins": 250, "credits + bank": 1007, "credits": 7},
    ),
)
def test_a_sum_that_is_not_certain_is_asked_about(save, content, readings):
    with pytest.raises(Question) as asked:
        read_file(save(content))
    found = {each: read_file(save(content), each).entries[0].chips for each in asked.value.choices}
    assert found == readings


@cases(
    "content",
    csv=f"guild_id,user_id,balance\n{HERE},{ANA},250\n{THERE},{ANA},7\n{THERE},{BO},30\n",
    json_by_server=json.dumps({HERE: {ANA: {"balance": 250}}, THERE: {ANA: 7, BO: 30}}),
    json_pages=json.dumps(
        [
            {"guildId": HERE, "users": [{"id": ANA, "coins": 250}]},
            {"guildId": THERE, "users": [{"id": ANA, "coins": 7}, {"id": BO, "coins": 30}]},
        ]
    ),
)
def test_each_servers_rows_go_to_that_server_alone(host, content):
    assert "Skipped 2 rows: of another community." in host.imports(content, SERVER)
    assert (host.balances(SERVER), host.balances(f"discord:{THERE}")) == ({(ANA, ""): 250}, {})
    with pytest.raises(ImportProblem, match="discord:5 is not one"):
        host.imports(content, "discord:5")
    host.imports(content, None)
    assert host.balances(f"discord:{THERE}") == {(ANA, ""): 7, (BO, ""): 30}


def test_one_servers_file_can_be_moved_to_another_and_the_report_says_so(host):
    report = host.imports(f"server,id,points\n{THERE},{ANA},5\n", SERVER)
    assert f"from another server, discord:{THERE}" in report
    assert host.balances(SERVER) == {(ANA, ""): 5}


@pytest.mark.parametrize("heading", ["platform", "Service", "source"])
def test_another_platforms_rows_are_skipped(host, heading):
    content = f"{heading},id,username,points\nTwitch,4071,ana,1250\nyoutube,UCx1,bo,30\n,9,cy,1\n"
    assert "Skipped 2 rows: of another platform." in host.imports(content)
    assert host.balances() == {("4071", "ana"): 1250}


def test_the_place_settles_which_platforms_rows_are_taken(host):
    content = "platform,name,points\ntwitch,ana,1250\ndiscord,ana,30\n"
    with pytest.raises(Question, match='--only "twitch"'):
        host.imports(content, None)
    host.imports(content, CHANNEL)
    host.imports(content, SERVER)
    host.imports(content, None, only="Discord")
    found = [host.balances(place)["", "ana"] for place in (CHANNEL, SERVER, "local")]
    assert found == [1250, 30, 30]


@cases(
    "content, choices",
    channels=("channel,name,points\nred,cy,1\nBlue,ana,1250\nblue,bo,30\n", ["red", "blue"]),
    currencies=("name,currency,amount\nana,xp,1\nana,gold,1250\nbo,gold,30\n", ["xp", "gold"]),
    numbered_servers=("guild id,name,points\n1,cy,1\n2,ana,1250\n2,bo,30\nTotal,,9\n", ["1", "2"]),
    two_columns=(
        "season,name,currency_id,amount\n1,ana,7,1\n2,ana,7,1250\n2,bo,7,30\n",
        ["1 / 7", "2 / 7"],
    ),
)
def test_several_lists_in_one_table_are_asked_about(save, content, choices):
    with pytest.raises(Question) as asked:
        read_file(save(content))
    assert (asked.value.option, asked.value.choices) == ("only", choices)
    assert entries(read_file(save(content), only=choices[-1].upper())) == BY_NAME
    with pytest.raises(ImportProblem, match='no list called "green"'):
        read_file(save(content), only="green")


@cases(
    "content",
    one_channel="channel,name,points\nred,ana,1250\nchannel,name,points\nred,bo,30\n",
    one_channel_spelled_two_ways="channel,name,points\nZo\u00eb,ana,1250\nzoe\u0308,bo,30\n",
    a_platform_in_wide_letters="site,name,points\nｔｗｉｔｃｈ,ana,1250\ntwitch,bo,30\n",
    a_flag="name,broadcaster,points\nana,true,1250\nbo,false,30\n",
    amounts_under_currency="name,currency\nana,1250\nbo,30\n",
)
def test_a_column_that_parts_no_lists_asks_nothing(save, content):
    assert entries(read_file(save(content))) == BY_NAME


@cases(
    "content, column, unused",
    nothing=("name,points\nana,5\n", None, []),
    others=("rank,login,display name,points\n1,ana,Ana,5\n", None, ["rank", "display name"]),
    unnamed=(",name,,points\n0,ana,,5\n", None, ["column 1"]),
    a_bank_left_out_by_choice=("name,cash,bank\nana,5,6\n", "cash", ["bank"]),
    keyed_json=(json.dumps({ANA: {"wallet": 1, "bank": 2, "bag": []}}), None, ["bag"]),
    parts_of_a_total=(f"rank,user_id,cash,bank,total\n1,{ANA},1,2,3\n", None, ["rank"]),
    half_of_an_export=("community,player_id,chips,win_points\nlocal,a,5,1\n", None, ["win_points"]),
)
def test_every_unused_column_is_named(save, content, column, unused):
    assert list(map(words, read_file(save(content), column).unused)) == unused


def test_the_report_says_what_was_added_and_what_was_not_used(host):
    assert host.imports("name,xp,wallet,bank,notes\nana,1,2,3,kind\n").splitlines()[:2] == [
        'Read as a table of balances, column "wallet + bank".',
        "Columns that were not used: xp, notes.",
    ]
