"""Cards fall: one to each seat, the up card, a second to each seat, the hole card, then draws."""

from collections import deque

import pytest

from tests.support.chat import buttons_of
from upcard.games.blackjack.rules.cards import DECK
from upcard.games.blackjack.rules.shoe import Shoe
from upcard.runtime.messages import Person

# ida 19, rui 13, the dealer 18
TWO_SEATS = "KH 9H 8C 9D 4D TS"


def hosted(chat, cards="", players=("rui",), **settings):
    table = chat(cards, **settings)
    table.opening = table.say("ida", "bj create_table")
    for player in players:
        table.say(player, "bj join_table")
    return table


def quick(chat, cards=TWO_SEATS, seats=2, **settings):
    table = chat(cards, maxPlayers=seats, **settings)
    table.opening = table.say("ida", "!blackjack 100")
    table.joined = table.say("rui", "!blackjack 40")
    return table


def test_a_full_quick_table_is_dealt_and_played_in_seat_order(chat):
    table = quick(chat)
    assert (table.opening.keys, table.joined.keys) == (["start"], ["joined", "deal", "turn"])
    assert table.say("rui", "!hit").keys == ["notYourTurn"]
    assert table.say("eva", "!blackjack 10").keys == ["tableBusy"]
    assert table.say("rui", "!blackjack 10").keys == ["seated"]
    assert table.say("ida", "!stand").keys == ["stood", "turn"]
    assert table.say("ida", "!stand").keys == ["noHand"]
    results = table.say("rui", "!stand")
    assert results.keys == ["stood", "results"]
    assert "ida: 19 wins, +100 chips · rui: 13 loses, −40 chips" in results.text
    assert (table.chips("ida"), table.chips("rui")) == (1100, 960)


def test_joining_does_not_extend_the_time_to_join(chat):
    table = chat(TWO_SEATS, maxPlayers=5)
    table.say("ida", "!blackjack 100")
    table.wait(19)
    table.say("rui", "!blackjack 40")
    assert table.wait(1).keys == ["deal", "turn"]


def test_only_the_first_seat_deals_early_and_only_a_moderator_deletes(chat):
    table = quick(chat, seats=4)
    assert table.say("rui", "!deal").keys == ["notHost"]
    assert table.say("ida", "!delete_table").keys == ["notHost"]
    assert table.say("mod", "!delete_table").keys == ["tableClosed"]
    assert (table.chips("ida"), table.chips("rui")) == (1000, 1000)


def test_leaving_before_the_deal_returns_the_stake(chat):
    table = quick(chat, "KH 8C 9D TS", seats=4)
    table.say("ida", "!leave_table")
    assert table.chips("ida") == 1000
    assert "ida" not in table.say("rui", "!deal").text


def test_a_bust_loses_even_if_the_dealer_busts(chat):
    table = quick(chat, "KH 9H 6C 5D 4D TS QH KD")
    assert table.say("ida", "!hit").keys == ["bust", "turn"]
    table.say("rui", "!stand")
    assert (table.chips("ida"), table.chips("rui")) == (900, 1040)


def test_the_dealers_natural_ends_a_shared_round_in_one_result(chat):
    table = quick(chat, "AH 9H KC KD 4D AS")
    assert table.joined.keys == ["joined", "deal", "dealerBlackjack", "results"]
    assert (table.chips("ida"), table.chips("rui")) == (1000, 960)


def test_together_each_seat_has_its_own_clock(chat):
    table = quick(chat, f"{TWO_SEATS} 2C", turnOrder="together")
    table.wait(20)
    assert table.say("rui", "!hit").keys == ["hit"]
    assert table.wait(10).texts == {"timeout": "ida ran out of time and stands on 19."}
    assert table.wait(20).keys == ["timeout", "results"]


def test_insurance_is_one_decision_for_all_seats(chat):
    table = quick(chat, "KH 9H AC 9D 4D QS", allowInsurance="on")
    table.wait(29)
    assert table.say("rui", "!insure").keys == ["insured"]
    assert table.say("rui", "!hit").keys == ["awaitingInsurance"]
    assert table.wait(1).keys == ["declined", "dealerBlackjack", "results"]
    assert (table.chips("ida"), table.chips("rui"), table.points("rui")) == (900, 1000, (0, -1))


def test_crossing_clicks_of_different_players_both_count(chat):
    table = hosted(chat, TWO_SEATS, players=(), turnOrder="together")
    assert table.click("rui", table.opening, "Join").keys == ["joined"]
    assert table.click("eva", table.opening, "Join").keys == ["joined"]
    table.click("eva", table.opening, "Leave")
    dealt = table.click("ida", table.opening, "Deal")
    assert table.click("rui", dealt, "Stand").keys == ["stood"]
    assert table.click("ida", dealt, "Stand").keys == ["stood", "results"]
    assert table.click("ida", table.opening, "Deal").keys == ["stale"]
    table.stack(TWO_SEATS)
    table.say("ida", "!deal")
    assert table.click("ida", dealt, "Stand").keys == ["stale"]


def test_only_legal_buttons_are_shown(chat):
    table = quick(chat, "4H 9H 8C 4D 3D TS 2C", hints="off")

    def buttons():
        shown = table.view()
        return list(buttons_of(shown.table.screen, shown.update.voice))

    assert buttons() == ["Hit", "Stand", "Double", "Split", "Surrender"]
    table.say("ida", "!hit")
    assert buttons() == ["Hit", "Stand"]
    table.wait(60)
    assert buttons() == ["Play again", "Change bet", "Review", "Verify"]


def test_a_hosted_table_plays_for_points_and_a_latecomer_waits(chat):
    table = hosted(chat, TWO_SEATS)
    assert table.say("rui", "bj start_table").keys == ["notHost"]
    table.say("ida", "!deal")
    assert table.say("ida", "!deal").keys == ["roundRunning"]
    assert table.say("eva", "bj join_table").keys == ["joinedNext"]
    assert table.say("eva", "!hit").keys == ["noHand"]
    table.wait(60)
    assert (table.points("ida"), table.points("rui"), table.chips("ida")) == ((1, 1), (0, -1), 1000)
    assert "eva" in table.say("mod", "bj start_table").texts["deal"]


def test_a_channel_has_one_shared_table_and_a_player_one_seat(chat):
    table = hosted(chat, "KH 8C 7D TS", players=[f"guest{n}" for n in range(6)])
    assert table.say("eva", "bj join_table").keys == ["tableFull"]
    assert table.say("eva", "bj create_table").keys == ["tableExists"]
    assert table.say("ida", "!blackjack 10").keys == ["seated"]
    assert table.say("eva", "!blackjack 10").keys == ["deal"]
    table.say("guest0", "!leave_table")
    assert table.say("eva", "bj join_table").keys == ["already"]
    table.configure(maxPlayers=3)
    assert table.say("leo", "!blackjack 10").keys == ["tableExists"]
    assert table.elsewhere("lounge").say("ida", "bj join_table").keys == ["noTable"]


def test_a_host_who_leaves_is_settled_with_the_rest_and_succeeded(chat):
    table = hosted(chat, "9H KH 8C 4D 9D TS")
    table.say("ida", "!deal")
    assert table.say("ida", "!leave_table").keys == ["left", "newHost", "turn"]
    assert "ida: 13 loses" in table.say("rui", "!stand").texts["results"]
    assert table.say("rui", "!leave_table").keys == ["left", "tableClosed"]


def test_deleting_a_table_settles_its_round_at_once(chat):
    table = hosted(chat, TWO_SEATS)
    table.say("ida", "!deal")
    assert table.say("ida", "!delete_table").keys == ["results", "tableClosed"]
    assert table.points("rui") == (0, -1)


def test_a_kick_waits_for_the_end_of_the_round(chat):
    table = hosted(chat, TWO_SEATS)
    table.say("ida", "!deal")
    assert table.say("ida", "!kick @RUI").keys == ["kickPending"]
    table.say("ida", "!stand")
    assert table.say("rui", "!stand").keys == ["stood", "results", "kicked"]
    assert table.say("rui", "!leave_table").keys == ["notSeated"]


def test_a_kick_names_exactly_one_player(chat):
    table = hosted(chat, players=())
    for user, nickname in (("1", "Big  Al"), ("2", "Twin"), ("3", "twin")):
        table.say("", "bj join_table", person=Person(f"local:{user}", f"user{user}", nickname))
    assert "nobody at the table" in table.say("ida", "!kick Al").text
    assert "several" in table.say("ida", "!kick TWIN").text
    assert "Big Al" in table.say("ida", "!kick big al").texts["kicked"]
    assert table.say("ida", "!kick <@3>").keys == ["kicked"]


def test_an_idle_hosted_table_closes(chat):
    table = hosted(chat, TWO_SEATS)
    table.wait(200)
    table.say("ida", "!deal")
    table.wait(60)
    assert table.wait(299).keys == []
    assert table.wait(1).keys == ["tableClosed"]


def test_whoever_deals_takes_over_from_a_host_who_walked_away(chat):
    table = hosted(chat, TWO_SEATS)
    table.wait(59)
    assert table.say("rui", "!deal").keys == ["notHost"]
    table.wait(1)
    assert table.say("eva", "!deal").keys == ["notHost"]
    assert table.say("rui", "!deal").texts["newHost"] == "rui is now the host."


def test_a_player_who_misses_two_rounds_running_loses_their_seat(chat):
    table = hosted(chat, "KH 9H 8C 9D 4D TS " * 2, turnOrder="together")
    for host, gone in (("ida", False), ("rui", True)):
        table.say(host, "!deal")
        table.say("rui", "!stand")
        assert ("absent" in table.wait(30).keys) == gone
    assert [sitter.player for sitter in table.state("blackjack").sitters] == ["local:rui"]


def test_tables_open_on_a_fixed_period_and_pause_until_someone_speaks(chat):
    table = chat(maxPlayers=3, autoStartMin=2)
    assert table.wait(119).keys == []
    assert table.wait(3601).keys == ["tableAuto", "tableEmpty"] * 3
    table.wait(50)
    table.say("ida", "anyone here?")
    assert table.wait(69).keys == []
    assert table.wait(1).keys == ["tableAuto"]
    table.configure(autoStartMin="off")
    assert table.wait(3600).keys == ["tableEmpty"]


def test_tables_open_where_a_quick_game_was_last_played(chat):
    table = chat("AH 5C JD 9S", maxPlayers=3, autoStartMin=2)
    lounge = table.elsewhere("lounge")
    lounge.say("ida", "!blackjack 10")
    opened = table.wait(120)
    assert (opened.keys[-1], opened.update.place.channel) == ("tableAuto", lounge.place.channel)


def test_no_table_opens_over_another_or_with_one_seat(chat):
    table = hosted(chat, maxPlayers=3, autoStartMin=1)
    assert table.wait(299).keys == []
    assert "autoStartIdle" in table.say("mod", "!config maxPlayers 1").keys
    assert table.wait(600).keys == ["tableClosed"]


def test_a_shoe_that_runs_out_is_followed_by_a_fresh_one():
    shoe = Shoe(key="ab" * 32, decks=1)
    cards = [next(shoe.dealing(deque())) for _ in range(104)]
    assert sorted(cards[:52]) == sorted(cards[52:]) == sorted(DECK)


def test_stacked_cards_are_taken_out_of_the_shoe():
    shoe, script = Shoe(key="ab" * 32, decks=1), deque(["AS", "2H"])
    assert sorted(next(shoe.dealing(script)) for _ in range(52)) == sorted(DECK)


class TestQueuedReplies:
    @pytest.fixture
    def table(self, chat):
        table = chat("2H 8C 3D TS 4C", community="twitch:1")
        table.prompt = table.say("ida", "!blackjack 10").update.announcements[-1]
        return table

    def show(self, table):
        assert table.prompt.event.prompts
        table.run(table.runtime.shown(table.place.channel, table.prompt.table, table.prompt.step))

    def test_the_clock_starts_when_the_cards_are_shown(self, table):
        assert table.wait(100).keys == []
        self.show(table)
        assert table.wait(29).keys == []
        assert table.wait(1).keys[0] == "timeout"

    def test_a_hand_that_is_never_shown_is_called_off(self, table):
        assert table.wait(149).keys == []
        assert table.wait(1).keys == ["calledOff"]
        assert table.chips("ida") == 1000

    def test_showing_old_cards_does_not_start_a_newer_decision(self, table):
        table.say("ida", "!hit")
        self.show(table)
        assert table.wait(149).keys == []
