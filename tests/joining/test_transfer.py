"""Importing and exporting where places are joined and accounts linked."""

import pytest

DISCORD, TWITCH = "discord:1", "twitch:7"


@pytest.fixture
def joined(places):
    """One person is 55 on Discord and 66 on Twitch."""
    places.connect(places.discord, places.twitch)
    places.link(places.discord, "55", places.twitch, "66")
    return places


@pytest.mark.parametrize("heading", ["twitch id", "name"])
def test_a_linked_account_imports_into_its_players_wallet(joined, host, heading):
    host.imports(f"{heading},points\n66,1250\n", TWITCH)
    assert joined.balance(joined.discord, "55") == 1000 + 1250
    host.undoes(TWITCH)
    assert joined.balance(joined.discord, "55") == 1000


@pytest.mark.parametrize("place", [DISCORD, TWITCH])
def test_a_name_matches_only_on_the_platform_of_the_place_asked_for(joined, host, place):
    here, there = (joined.discord, joined.twitch)[:: 1 if place == DISCORD else -1]
    there.say("ana", "!chips")
    host.imports("name,points\nana,77\n", place)
    assert (joined.balance(here, "ana"), joined.balance(there, "ana")) == (77, 1000)


def test_each_places_import_is_undone_by_itself_after_they_are_joined(places, host):
    host.imports("name,points\nana,77\n", DISCORD)
    host.imports("name,points\nbo,88\n", TWITCH)
    places.connect(places.discord, places.twitch)
    host.undoes(TWITCH)
    assert [row["name"] for row in host.rows("all") if not row["player_id"]] == ["ana"]


@pytest.mark.parametrize("place", [DISCORD, TWITCH])
def test_an_imported_balance_leaves_with_its_place(joined, host, place):
    host.imports("name,points\nana,77\n", place)
    joined.as_owner(joined.twitch, "disconnect confirm")
    assert host.balances(place)["", "ana"] == 77
    assert ("", "ana") not in host.balances(TWITCH if place == DISCORD else DISCORD)


def test_an_export_has_a_linked_player_once_and_comes_back_unchanged(joined, host):
    joined.discord.say("44", "!daily")

    def listed(asked):
        rows = [row for row in host.rows(asked) if row["name"] in ("44", "55", "66")]
        return sorted((row["community"], row["player_id"], row["chips"]) for row in rows)

    assert listed(TWITCH) == [(DISCORD, "44", "1100"), (TWITCH, "66", "1000")]
    assert listed(DISCORD) == [(DISCORD, "44", "1100"), (DISCORD, "55", "1000")]
    assert len(listed("all")) == 2
    exported = "".join(line for line in host.exports(TWITCH).splitlines(True) if "mod" not in line)
    before = host.exports("all")
    host.imports(exported, None, again=True)
    assert host.exports("all") == before
