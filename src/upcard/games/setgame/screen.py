"""Builds a game's screen: each row's picture with its buttons, the scores, and everyone's picks."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from upcard.engine import Table
from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    Countdown,
    Latest,
    Picture,
    Screen,
    Tab,
    Tabs,
    Text,
    TileRow,
)
from upcard.games.setgame.board import ROW
from upcard.games.setgame.card_phrases import (
    MOST_SCORES,
    RIVAL_ROW,
    cards_words,
    name_of,
    ranked,
    scores_at,
    tile,
)
from upcard.games.setgame.cards import Card
from upcard.games.setgame.modes import MODES, fifth_card
from upcard.games.setgame.picture import draw_cards
from upcard.games.setgame.scene import BoardScene, CardScene, ScoreScene, TakenScene
from upcard.games.setgame.set_times import slowest_kind, times_at, times_words
from upcard.games.setgame.table import IDLE_WARNING, SetTable
from upcard.text.phrases import Value, Who, counted, duration, listing, say
from upcard.text.voice import Voice

KEYCAPS = ("1️⃣", "2️⃣", "3️⃣")
# With the last set as well, a picture for each row of a larger board would not fit a message.
MOST_CARDS_BY_ROW_IN_CHAIN = 15
COMPACT_ROW = 4
MOST_PICKERS = 15

Cards = Sequence[CardScene]
ButtonFor = Callable[[CardScene, str | None], Button]


def card_scenes(table: SetTable, cards: Sequence[Card]) -> tuple[CardScene, ...]:
    label, marked = table.board.label, table.marked
    return tuple(CardScene.of(card, label(card), hinted=card in marked) for card in cards)


def rows_of(cards: Cards, width: int = ROW) -> tuple[tuple[CardScene, ...], ...]:
    return tuple(tuple(cards[start : start + width]) for start in range(0, len(cards), width))


def picture_of(cards: Cards, width: int = ROW) -> Picture:
    return Picture(draw_cards, rows_of(cards, width), cards_words(cards))


def pickable_rows(cards: Cards, button: ButtonFor) -> Iterator[Block]:
    for row in rows_of(cards):
        yield picture_of(row)
        yield Buttons(tuple(map(button, row, KEYCAPS)), in_scene=True)


def mode_tabs(chosen: str, command: str, args: str = "") -> Tabs:
    """Returns a tab for each mode, on a page that `command ARGS MODE` gives."""
    return Tabs(
        [
            Tab(say(f"set.mode.{mode}"), command, f"{args} {mode}".strip(), mode == chosen)
            for mode in MODES
        ]
    )


def tiles_of(cards: Cards) -> list[TileRow]:
    return [TileRow(list(map(tile, row))) for row in rows_of(cards)]


def board_tiles(table: SetTable) -> list[TileRow]:
    last_set = list(map(tile, card_scenes(table, table.board.last_set)))
    apart = [TileRow(last_set, say("set.lastSetTitle"))] if last_set else []
    return apart + tiles_of(card_scenes(table, table.board.cards))


def screen(table: SetTable) -> Screen:
    scene = _scene_of(table)
    title = Text(say("set.heading", mode=say(f"set.mode.{scene.mode}")), "title")
    if table.closed:
        times = [Text(words, "small", in_scene=True)] if (words := times_words(scene.times)) else []
        return Screen([title, Latest(), *times], scene, "set")

    scores = (
        say("set.score", user=name_of(s.player, scene.rival), score=s.score) for s in scene.scores
    )
    picks = (
        say("set.picks", user=Who(player), labels=listing(labels))
        for player, labels in list(scene.picks.items())[-MOST_PICKERS:]
    )
    cancel = Button(
        say("button.cancel"),
        "cancel",
        emoji="🛑",
        players=(table.starter,),
        moderators_too=True,
        confirm=say("set.confirmCancel"),
    )
    foot = [cancel]
    if table.hints:
        foot.insert(0, Button(say("button.hint"), "set_hint"))
    blocks: list[Block] = [
        title,
        Text(listing([*_progress(table), *scores], " · "), in_scene=True),
        *_card_blocks(scene),
        Text(listing(picks, " · "), in_scene=True),
        Latest(frozenset({"newCards", "gameIdle"})),
        *_countdown(table),
        Buttons(tuple(foot)),
    ]
    return Screen(blocks, scene, "set", lambda: board_tiles(table))


def _progress(table: SetTable) -> Iterator[Value]:
    if goal := table.board.rules.goal:
        yield say("set.goal", goal=goal)
        return
    yield counted("set.deck", len(table.board.deck))
    if table.found:
        played = (table.found[-1].at - table.started_at).total_seconds()
        yield say("set.clock.lastSet", time=duration(played))


def _countdown(table: SetTable) -> Iterator[Countdown]:
    limit = table.board.rules.time_limit
    if limit and table.time_up_at and not table.ends_at:
        yield Countdown(say("set.sprintEnds"), table.time_up_at, limit.seconds)
    elif table.closes_at:
        yield Countdown(say("set.idle"), table.closes_at, IDLE_WARNING.seconds)


def _pick_button(card: CardScene, keycap: str | None) -> Button:
    # It names its card, not its place: a click that crosses a change picks nothing unseen.
    return Button(str(card.label), "pick", str(card.label), emoji=keycap)


def _card_blocks(scene: BoardScene) -> Iterator[Block]:
    if scene.last_set:
        yield Text(say("set.lastSetTitle"), "small", in_scene=True)
        yield from pickable_rows(scene.last_set, _pick_button)
        yield Text(say("set.boardTitle"), "small", in_scene=True)
    if scene.last_set and len(scene.cards) > MOST_CARDS_BY_ROW_IN_CHAIN:
        yield picture_of(scene.cards, COMPACT_ROW)
        for row in rows_of(scene.cards, COMPACT_ROW):
            yield Buttons(tuple(_pick_button(card, None) for card in row), in_scene=True)
    else:
        yield from pickable_rows(scene.cards, _pick_button)


def _scene_of(table: SetTable) -> BoardScene:
    board, times = table.board, times_at(table) if table.closed else ()
    return BoardScene(
        mode=board.mode,
        cards=card_scenes(table, board.cards),
        last_set=card_scenes(table, board.last_set),
        claim_size=board.rules.claim_size,
        deck=len(board.deck),
        scores=tuple(
            _score_scene(table, player or "", score, place)
            for place, player, score in ranked(scores_at(table))[:MOST_SCORES]
        ),
        picks={player: tuple(map(board.label, cards)) for player, cards in table.picks.items()},
        taken=_taken_scene(table),
        locked_until={
            player: until for player, until in table.locked_until.items() if until > table.active_at
        },
        over=table.closed,
        cancelled=table.cancelled,
        goal=board.rules.goal,
        started_at=table.started_at,
        rival=table.rival.level if table.rival else None,
        may_add_rival=None if table.found or table.for_break or table.closed else table.starter,
        times=times,
        slowest=slowest_kind(times),
    )


def _score_scene(table: SetTable, player: str, score: int, place: int) -> ScoreScene:
    moved = table.rating_changes.get(player)
    rating, change = (round(moved.rating), round(moved.change)) if moved else (None, 0)
    return ScoreScene(
        player=player,
        score=score,
        place=place,
        rating=rating,
        change=change,
        new_best=player in table.new_bests,
    )


def _taken_scene(table: SetTable) -> TakenScene | None:
    if not table.found:
        return None
    found = table.found[-1]
    return TakenScene(
        player=RIVAL_ROW if found.by_rival else found.players[0],
        labels=tuple(map(table.board.label, found.cards)),
        fifth=CardScene.of(fifth_card(found.cards)) if len(found.cards) > ROW else None,
    )


def report(table: Table | None, voice: Voice) -> dict[str, Any]:
    if not isinstance(table, SetTable):
        return {"board": [], "sets": {}}
    cards = () if table.closed else card_scenes(table, table.board.cards)
    return {
        "board": [card.to_dict(without="hinted") for card in cards],
        "sets": {voice.say(Who(player)): score for player, score in table.scores.items()},
    } | ({"rival": {"level": table.rival.level, "sets": table.rival_sets()}} if table.rival else {})
