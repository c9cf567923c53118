from tests.returning.playing import DAY, LOSE, WIN, hand
from upcard.features.champions import role_grants
from upcard.features.economy.causes import chips_by_cause


def test_chips_are_summed_by_cause_within_the_period_and_the_community(chat, database_url):
    table = chat(url=database_url)
    hand(table, "ida", WIN, bet=500)
    table.wait(2 * DAY)
    table.elsewhere("main", "twitch:1").say("eva", "!daily")
    table.say("rui", "!daily")
    hand(table, "ida", LOSE, bet=200)
    for line in ("!give ida 7", "!addchips ida 30", "!addchips rui -70"):
        table.say("mod", line)

    def causes(days):
        return table.run(chips_by_cause(table.runtime, "local", days))

    last_day = [("start", 2000, 0), ("daily", 100, 0), ("moderator", 30, 70), ("tables", 0, 200)]
    assert causes(1) == last_day
    assert causes(7)[:2] == [("start", 3000, 0), ("tables", 300, 0)]


def test_a_request_for_the_role_made_meanwhile_outlives_the_answer_to_the_last(chat, database_url):
    server = chat(url=database_url, community="discord:1", championRole="Champion")
    (first,) = server.run(role_grants.waiting(server.runtime))
    server.configure(championRole="Winner")
    server.run(role_grants.answer(server.runtime, first, ""))
    (second,) = server.run(role_grants.waiting(server.runtime))
    server.run(role_grants.answer(server.runtime, second, ""))
    assert server.run(role_grants.waiting(server.runtime)) == []
