"""Runs a player's attempt at the puzzle. Only their own screen names the sets that they found."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import Literal, Self

from msgspec.structs import replace

from upcard.engine import Context, GameData, Refusal, Reply, Step
from upcard.engine.model import Mergeable
from upcard.engine.screen import Block, Button, Buttons, ButtonStyle, Screen, Text
from upcard.games.setgame.card_phrases import cards_words, fault_in, read_labels
from upcard.games.setgame.cards import Card, is_set
from upcard.games.setgame.puzzle import display, times
from upcard.games.setgame.puzzle.cards import CARDS, SETS, cards_of, draw, labelled
from upcard.games.setgame.scene import CardScene, PuzzleScene
from upcard.games.setgame.screen import pickable_rows, tiles_of
from upcard.text.phrases import Phrase, Value, Who, duration, listing, say
from upcard.text.typed_words import fold, words_for

ATTEMPTS = "set.puzzle"
PRACTICE = "set.practice"
ONE_DAY = timedelta(days=1)
STILL_LOOKING = timedelta(hours=1)  # at a puzzle in which they have found nothing yet


class Attempt(Mergeable):
    day: date
    started_at: datetime
    picks: list[int] = []
    found: list[tuple[int, ...]] = []
    misses: int = 0
    seconds: float | None = None  # once solved
    # These two carry over from day to day.
    streak: int = 0
    last_solved: date | None = None
    ranked: bool = True
    practice: list[Card] = []  # the cards of a practice puzzle, which is stored apart

    @property
    def cards(self) -> Sequence[Card]:
        return self.practice or cards_of(self.day)

    @property
    def name(self) -> str:
        """Returns what its buttons carry, so that those of another puzzle pick nothing here."""
        return "p" + bytes(self.practice[:4]).hex() if self.practice else self.day.isoformat()

    def merged(self, other: Self) -> Self:
        """Returns the attempt that has got further, with the longest streak that the two make."""
        both = (self, other)
        further = max(both, key=lambda each: (each.day, len(each.found), -(each.seconds or 0)))
        earlier, later = sorted(both, key=lambda each: each.last_solved or date.min)
        streak = later.streak
        if earlier.last_solved and later.last_solved:
            days_on = (later.last_solved - earlier.last_solved).days
            if days_on <= later.streak:
                streak = max(streak, earlier.streak + days_on)
        # A puzzle that was begun before midnight must stay in hand while the streak hangs on it.
        for overdue in both:
            is_next = later.last_solved == overdue.day - ONE_DAY
            if is_next and further.seconds is None and further.day == overdue.day + ONE_DAY:
                further = overdue
        return replace(further, streak=streak, last_solved=later.last_solved)


def _attempt(context: Context, wish: Literal["open", "claim", "today"]) -> Attempt:
    """Returns the actor's attempt.

    Midnight does not take a puzzle from someone in the middle of it.
    """
    today = context.now.date()
    last = context.lookup.game_data(ATTEMPTS, context.actor, Attempt)
    if last is None:
        return Attempt(day=today, started_at=context.now)
    unfinished = last.day == today - ONE_DAY and last.seconds is None
    in_earnest = last.found or context.now - last.started_at < STILL_LOOKING
    if last.day >= today or (unfinished and (wish == "claim" or (wish == "open" and in_earnest))):
        return last
    return Attempt(
        day=today, started_at=context.now, streak=last.streak, last_solved=last.last_solved
    )


def _practice(context: Context) -> Attempt | None:
    return context.lookup.game_data(PRACTICE, context.actor, Attempt)


def _new_practice(context: Context) -> Attempt:
    cards = draw(Random(context.chance.seed()))
    return Attempt(day=context.now.date(), started_at=context.now, practice=list(cards))


def _in_hand(context: Context) -> Attempt:
    """Returns the puzzle that a typed claim is for: the one that the actor opened last."""
    practice = _practice(context)
    if practice and context.now - practice.started_at < STILL_LOOKING:
        return practice
    return _attempt(context, "claim")


def puzzle(context: Context, args: str) -> Step:
    if args.lower() in ("ranking", "top"):
        return times.ranking("", context)
    if args.lower() in ("", "today"):
        return _show(context, _attempt(context, "today" if args else "open"), Step())
    word, _, rest = args.partition(" ")
    if fold(word).rstrip(".,!") in words_for("puzzlePractice"):
        practice = _practice(context) if read_labels(rest) else None
        if practice is None:
            return _show(context, _new_practice(context), Step())
        attempt, args = practice, rest
    else:
        attempt = _in_hand(context)
    if attempt.seconds is not None:
        return _show(context, attempt, Step())
    labels = read_labels(args) or []
    if len(labels) != 3 or len({label for label in labels if 0 < label <= CARDS}) != 3:
        raise Refusal("badClaim", problem=say("puzzle.usage"))
    return _claim(context, attempt, labels)


def pick(context: Context, args: str) -> Step:
    name, _, text = args.partition(" ")
    practice, labels = _practice(context), read_labels(text)
    attempt = practice if practice and practice.name == name else _attempt(context, "claim")
    if name != attempt.name or not labels or not 0 < labels[0] <= CARDS:
        raise Refusal("stale")
    if attempt.seconds is None:
        attempt.picks = sorted({*attempt.picks} ^ {labels[0]})
    if len(attempt.picks) == 3:
        return _claim(context, attempt, attempt.picks)
    return _show(context, attempt, Step())


def _claim(context: Context, attempt: Attempt, labels: list[int]) -> Step:
    claimed, cards, step = tuple(sorted(labels)), attempt.cards, Step()
    chosen, attempt.picks = [cards[label - 1] for label in claimed], []
    reason: Value = ""
    if claimed in attempt.found:
        key = "puzzleAgain"
    elif is_set(*chosen):
        key = "puzzleFound"
        attempt.found.append(claimed)
    else:
        key, reason = "puzzleMiss", fault_in(chosen)
        attempt.misses += 1
    if len(attempt.found) == SETS:
        _solve(context, attempt, step)
        if attempt.practice:
            return _show(context, attempt, step)
    cost = duration(times.MISS_SECONDS)
    verdict = say(key, found=len(attempt.found), sets=SETS, reason=reason, time=cost)
    return _show(context, attempt, step, verdict)


def _solve(context: Context, attempt: Attempt, step: Step) -> None:
    taken = max((context.now - attempt.started_at).total_seconds(), 0)
    attempt.seconds = taken + attempt.misses * times.MISS_SECONDS
    if attempt.practice:
        return
    attempt.ranked = taken >= times.QUICKEST_SECONDS
    unbroken = attempt.last_solved == attempt.day - ONE_DAY
    attempt.streak, attempt.last_solved = attempt.streak + 1 if unbroken else 1, attempt.day
    solved = times.Solved(seconds=attempt.seconds, ranked=attempt.ranked)
    step.game_data.append(
        GameData(times.board_of(attempt.day), context.actor, solved, solved.score)
    )
    step.announce("puzzleSolved", **_result(context, attempt).values)


def _result(context: Context, attempt: Attempt) -> Phrase:
    seconds = attempt.seconds or 0
    taken, day = duration(seconds), attempt.day.isoformat()
    if attempt.practice:
        return say("practiceSolved", user=Who(context.actor), time=taken)
    share = say("puzzle.share", day=day, time=taken, misses=attempt.misses, streak=attempt.streak)
    place = context.lookup.place(times.board_of(attempt.day), -seconds) if attempt.ranked else "–"
    rank = say("puzzle.rank", place=place) if attempt.ranked else say("puzzle.unranked")
    user, streak = Who(context.actor), attempt.streak
    return say(
        "puzzleDone", user=user, time=taken, streak=streak, place=place, rank=rank, share=share
    )


def _scene(attempt: Attempt) -> PuzzleScene:
    return PuzzleScene(
        day=attempt.name,
        cards=labelled(attempt.cards),
        picks=tuple(attempt.picks),
        found=tuple(attempt.found),
        solved=attempt.seconds is not None,
        started_at=attempt.started_at - timedelta(seconds=attempt.misses * times.MISS_SECONDS),
        next_at=None if attempt.practice else datetime.combine(attempt.day + ONE_DAY, time(), UTC),
        seconds=None if attempt.seconds is None else round(attempt.seconds),
        misses=attempt.misses,
        streak=attempt.streak,
        practice=bool(attempt.practice),
        ranked=attempt.ranked,
    )


def _show(context: Context, attempt: Attempt, step: Step, verdict: Phrase | None = None) -> Step:
    day, cards, solved = attempt.name, labelled(attempt.cards), attempt.seconds is not None
    progress = say("puzzle.progress", found=len(attempt.found), sets=SETS)
    overdue = not attempt.practice and attempt.day < context.now.date()
    if overdue:
        progress = say("puzzle.overdue", progress=progress)
    listed = say("puzzle", day=day, cards=cards_words(cards), progress=progress)
    title = say("puzzle.title", day=day)
    if attempt.practice:
        listed, title = say("practicePuzzle", cards=cards_words(cards)), say("puzzle.practice")

    def button(card: CardScene, keycap: str | None) -> Button:
        style: ButtonStyle = "primary" if card.label in attempt.picks else "plain"
        return Button(str(card.label), "puzzle_pick", f"{day} {card.label}", style, keycap)

    found = listing((listing(labels, " ") for labels in attempt.found), " · ")
    blocks: list[Block] = [Text(title, "title")]
    if solved:
        another = Button(say("puzzle.another"), "puzzle", "practice")
        blocks += [Text(_result(context, attempt)), Buttons((another,), in_scene=True)]
    else:
        blocks += [*pickable_rows(cards, button), Text(verdict or progress)]
    if attempt.found:
        blocks.append(Text(say("puzzle.found", sets=found), "small", in_scene=True))
    if overdue:
        blocks.append(Buttons((Button(say("puzzle.skip"), "puzzle", "today"),), in_scene=True))
    screen = Screen(blocks, _scene(attempt), "set", None if solved else lambda: tiles_of(cards))

    phrase = verdict or (_result(context, attempt) if solved else listed)
    step.replies.append(Reply(phrase, screen, secret=True, personal=True))
    if attempt.practice:
        step.game_data.append(GameData(PRACTICE, context.actor, attempt))
        return step
    step.game_data.append(GameData(ATTEMPTS, context.actor, attempt))
    if _practice(context):
        step.game_data.append(GameData(PRACTICE, context.actor, None))
    if context.moderator:  # a viewer must not be able to cover the stream
        step.other_tables.append(display.keep_showing(context))
    return step
