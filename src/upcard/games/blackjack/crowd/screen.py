"""Builds a crowd table's screen: the hand, how the crowd is deciding, standings and buttons."""

from collections.abc import Iterator

from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    Countdown,
    Latest,
    Picture,
    Screen,
    Text,
    TileRow,
)
from upcard.games.blackjack.crowd import narration, stakes
from upcard.games.blackjack.crowd.scene import CardsScene, Counts, CrowdScene, scene_of
from upcard.games.blackjack.crowd.table import CrowdTable, Group, Leader
from upcard.games.blackjack.view.hand_phrases import dealer_words, hand_words
from upcard.games.blackjack.view.screen import LOOK_BACK, MOVE_STYLES, card_tile
from upcard.text.phrases import Number, Phrase, Value, counted, lines, listing, say

BAR_LENGTH = 12
_RESTATED = frozenset(
    {
        "crowdOpen",
        "crowdDeal",
        "crowdCard",
        "crowdResults",
        "tournamentOpen",
        "tournamentStandings",
        "tournamentResults",
    }
)


def crowd_screen(table: CrowdTable) -> Screen:
    scene, held = scene_of(table), _cards_words(table)
    blocks: list[Block] = [
        Text(_title(table), "title"),
        Picture(_draw, scene.table, listing([say("crowd.alt"), *held], ". ")),
        *(Text(lines(part), in_scene=True) for part in _facts(table, scene, held) if part),
        Latest(_RESTATED),
        *_countdown(table),
        *(Buttons(tuple(row)) for row in _button_rows(table, scene) if row),
        *([Buttons(LOOK_BACK, in_scene=True)] if table.results and not table.in_play else []),
    ]
    return Screen(blocks, scene, "blackjack", lambda: _tiles(table, scene))


def _title(table: CrowdTable) -> Value:
    if (tournament := table.tournament) is None:
        return say("crowd.title")
    hand = tournament.played + bool(table.in_play)
    progress = say("crowd.handOf", hand=hand, hands=tournament.hands)
    length = progress if hand else counted("crowd.hands", tournament.hands)
    return listing([say("crowd.tournament.title"), length], " · ")


def _cards_words(table: CrowdTable) -> list[Value]:
    if (round := table.round) is None:
        return []
    return [
        say("table.dealer", dealer=dealer_words(round.round)),
        say("crowd.holds", hand=hand_words(round.cards)),
    ]


def _facts(table: CrowdTable, scene: CrowdScene, held: list[Value]) -> Iterator[list[Value]]:
    yield held
    if table.in_play:
        yield [*_bars(scene.live), _progress_words(table, scene.live)]
    elif table.round and (results := table.results):
        yield list(map(_group_words, results.groups))
        yield [narration.winners_words(results), narration.coach_words(table.round, results)]
    if tournament := table.tournament:
        if awards := tournament.awards:
            yield [narration.champions_words(tournament, awards), narration.sharpest_words(awards)]
        if tournament.leaders and not table.in_play:
            yield [say("crowd.standings"), *map(_leader_words, tournament.leaders)]
    if table.can_join:
        pitch = say("crowd.pitch.tournament" if tournament else "crowd.pitch")
        prize = narration.prize_words(tournament) if tournament else ""
        yield [listing([pitch, prize], " "), say("crowd.soFar", crowd=narration.crowd_words(table))]
    if _takes_stakes(table):
        yield [narration.stake_advice("crowd.stake.pressed")]


def _takes_stakes(table: CrowdTable) -> bool:
    return bool(table.tournament) and not (table.in_play or table.closed)


def _bars(counts: Counts) -> Iterator[Phrase]:
    for move, count in counts.answers:
        filled = -(-BAR_LENGTH * count // counts.asked)
        bar = "█" * filled + "░" * (BAR_LENGTH - filled)
        yield say("crowd.bar", bar=bar, move=say(f"button.{move}"), count=count)


def _progress_words(table: CrowdTable, counts: Counts) -> Value:
    answered = sum(count for _, count in counts.answers)
    progress = say("crowd.answered", answered=answered, asked=counts.asked)
    return listing([progress, narration.crowd_words(table)], " · ")


def _group_words(group: Group) -> Value:
    chips: Value = Number(group.chips, signed=True)
    if group.players > 1:
        chips = say("crowd.inAll", amount=chips)
    return listing([narration.group_words(group), chips if group.chips else ""], " · ")


def _leader_words(leader: Leader) -> Value:
    moved = f"{'▲' if leader.climbed > 0 else '▼'}{abs(leader.climbed)}" if leader.climbed else ""
    return listing([narration.leader_words(leader), moved], " ")


def _countdown(table: CrowdTable) -> Iterator[Countdown]:
    running = [clock for clock in table.clocks() if clock.awaits_step is None]
    if running and not table.closed:
        clock = max(running, key=lambda each: each.ends)
        waiting = "countdown.quick" if table.can_join else "crowd.countdown.next"
        words = say("crowd.countdown.step" if table.in_play else waiting)
        yield Countdown(words, clock.ends, clock.seconds)


def _button_rows(table: CrowdTable, scene: CrowdScene) -> Iterator[list[Button]]:
    """Returns buttons for anyone. The snapshot lists no players, so the rules refuse outsiders."""
    yield [
        Button(say(f"button.{move}"), move, style=MOVE_STYLES.get(move, "plain"))
        for move, _ in scene.live.answers
    ]
    if table.tournament is None and (table.runs_break or not table.in_play):
        yield _bet_buttons(table)
    if _takes_stakes(table):
        # Not `blackjack`, which would bet real chips if it were pressed after the tournament.
        yield [
            Button(say("crowd.button.stake", stake=stake), "enter", str(stake))
            for stake in stakes.SUGGESTED
        ]
    if table.in_play:
        return
    row = [Button(say("crowd.button.own"), "crowd_seat")] if table.results else []
    if table.tournament and table.can_join:
        row.append(Button(say("crowd.button.enter"), "enter", style="success"))
    if not table.closed:
        dealers = (table.opener,) if table.opener else ()
        row.append(Button(say("button.deal"), "deal", players=dealers, moderators_too=True))
    if table.can_join:
        row.append(Button(say("button.leave"), "leave_table"))
    yield row


def _bet_buttons(table: CrowdTable) -> list[Button]:
    if table.in_play:
        stakes = [(say("crowd.button.nextFor", bet=bet), str(bet)) for bet in table.suggested_bets]
        return [
            Button(label, "crowd", bet) for label, bet in stakes or [(say("web.crowd.next"), "")]
        ]
    if not table.suggested_bets:
        label = say("button.again" if table.closed else "button.join")
        return [Button(label, "crowd", style="success")]
    key = "crowd.button.again" if table.closed else "crowd.button.bet"
    return [Button(say(key, bet=bet), "crowd", str(bet), "success") for bet in table.suggested_bets]


def _tiles(table: CrowdTable, scene: CrowdScene) -> list[TileRow]:
    if table.round is None:
        return []
    return [
        TileRow(list(map(card_tile, scene.table.dealer)), say("table.dealerName")),
        TileRow(list(map(card_tile, scene.table.cards)), _cards_words(table)[1]),
    ]


def _draw(scene: CardsScene) -> bytes:
    from upcard.games.blackjack.crowd.picture import draw_crowd  # Pillow and NumPy load slowly

    return draw_crowd(scene)
