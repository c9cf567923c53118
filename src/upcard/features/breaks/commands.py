"""Answers `break`."""

from datetime import timedelta

from upcard.engine import AuditEntry, Game, Refusal, Reply, Step
from upcard.features.breaks import course, state
from upcard.features.breaks.state import Break
from upcard.runtime.actions import check_game_on
from upcard.runtime.scope import Scope
from upcard.text.durations import mentions_time, split_duration
from upcard.text.phrases import Value, duration, say
from upcard.text.typed_words import fold, words_for

SHORTEST, LONGEST = timedelta(seconds=10), timedelta(hours=24)


def take_break(scope: Scope, args: str) -> Step:
    """Handles `break [GAME] [DURATION]` and `break off`."""
    if not scope.moderator:
        if scope.request and scope.request.command:  # a slash command must have an answer
            raise Refusal("notAllowed")
        return Step()
    words = [word.rstrip(".,!") for word in fold(args).split()]
    if words and words[0] in words_for("off") | words_for("breakOff"):
        return _end(scope)
    games = {name: game for name, game in scope.services.games.items() if game.break_play}
    named = games.get(words[0]) if words else None
    if not games or (words and words[0] in scope.services.games and not named):
        raise Refusal("breakUsage")
    rest = (word for word in words[bool(named) :] if word not in words_for("breakFor"))
    return _start(scope, named, _length_in(" ".join(rest)))


def _length_in(text: str) -> timedelta | None:
    """Returns None for a break without an end. A bare number is minutes."""
    length, _ = split_duration(f"{text}m" if text.isdecimal() else text)
    if length is not None and SHORTEST <= length <= LONGEST:
        return length
    # Other words are talk, as in `break everyone`, unless they try to tell a time.
    if length is not None or mentions_time(text):
        raise Refusal("breakUsage")
    return None


def _start(scope: Scope, named: Game | None, length: timedelta | None) -> Step:
    before = state.current(scope)
    game = named or _usual_game(scope, before)
    assert game.break_play
    if before and before.game != game.name:
        raise Refusal("breakHasTable")
    check_game_on(scope, game)
    # A second `break` changes nothing, unless it gives a new length.
    ends_at = before.ends_at if before and not before.ending else None
    ends_at = scope.now + length if length else ends_at
    id = before.id if before else scope.services.chance.table_id()
    left: Value = ""
    if ends_at:
        left = say("break.left", time=duration(max((ends_at - scope.now).total_seconds(), 1)))
    news = say("breakOn", time=left, how=game.break_play.invitation(scope.context(game)))
    if before and not (before.ending or length):
        return Step(replies=[Reply(news, personal=True)])
    step = course.deal(scope, Break(id=id, game=game.name, ends_at=ends_at), news)
    step.audit.append(AuditEntry("break"))
    return step


def _usual_game(scope: Scope, before: Break | None) -> Game:
    """Returns the game of the break that is on, or else the first that is switched on."""
    games = (game for game in scope.services.games.values() if game.break_play)
    current = before.game if before else None
    return max(games, key=lambda g: (g.name == current, scope.settings.of(g.settings).enabled))


def _end(scope: Scope) -> Step:
    found = state.current(scope)
    if found is None or found.ending:
        return Step(replies=[Reply(say("breakEnding" if found else "breakNone"), personal=True)])
    step = course.stop(scope, found)
    step.audit.append(AuditEntry("breakOff"))
    return step
