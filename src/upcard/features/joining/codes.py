"""One-time codes: how one is given in private, and how typing one is checked."""

import re
import secrets
from datetime import datetime, timedelta

from upcard.engine import GameData, Refusal, Reply, Step
from upcard.engine.model import Model
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.features.joining import sql
from upcard.features.joining.sql import Code
from upcard.runtime import private_replies
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store.schema import stamp
from upcard.text.answers import read_answer
from upcard.text.phrases import Phrase, Who, duration, say

VALID_FOR = timedelta(minutes=10)
WRONG_GUESSES = 5  # in that time
LENGTH = 8

_LETTERS, _DIGITS = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"  # none that look alike
_GUESSES = "joining.guesses"


class Guesses(Model):
    since: datetime
    wrong: int = 0


def give(scope: Scope, kind: str) -> Step:
    """Makes a new code, and shows it to the asker alone."""
    if scope.platform.queues_replies:
        return Step.answer(f"{kind}Elsewhere")
    if detour := private_replies.by_a_button(scope, kind, ""):
        return detour
    # One digit at least, so that no code is a word.
    text = secrets.choice(_DIGITS).join(
        "".join(secrets.choice(_LETTERS + _DIGITS) for _ in range(size)) for size in (3, LENGTH - 4)
    )
    expires = stamp(scope.now + VALID_FOR)
    code = Code(kind, scope.account, scope.channel_id, sql.digest_of(text), expires)
    step = FeatureStep(writes=[*sql.saving(code)])
    phrase = say(
        f"{kind}Code",
        user=Who(scope.actor),
        code=text,
        minutes=VALID_FOR.seconds // 60,
        elsewhere=1,
    )
    step.replies.append(
        with_buttons(phrase, Button(say("button.typed"), kind, "review", "primary"))
    )
    return step


def with_buttons(phrase: Phrase, *buttons: Button) -> Reply:
    return Reply(phrase, Screen([Text(phrase), Buttons(buttons)]), personal=True)


def read(scope: Scope, kind: str, args: str) -> tuple[str, str]:
    """Returns the first word and the rest. A code that they have typed before means "review"."""
    words = [bare for word in args.lower().split() if (bare := re.sub(r"\W", "", word))]
    if words[:1] == [kind]:  # the whole line, pasted into the slash command
        del words[0]
    if not words:
        return "", ""
    code = sql.code_awaiting(scope.batch.flush(), kind, scope.account, scope.now)
    again = code and code.digest == sql.digest_of(words[0].upper())
    word = {True: "confirm", False: "cancel", None: words[0]}[read_answer(words[0])]
    return "review" if again else word, " ".join(words[1:])


def cancel(code: Code) -> Step:
    step = FeatureStep(writes=[sql.dropping(code)])
    step.replies.append(Reply(say(f"{code.kind}Cancelled"), personal=True))
    return step


def find(scope: Scope, kind: str, typed: str) -> Code | Step:
    """Returns the unused code, or the step that counts a wrong guess."""
    row = scope.batch.game_data.get(scope.actor, scope.community_id, _GUESSES)
    guesses = Guesses.from_json(row.data) if row else None
    if guesses is None or not guesses.since <= scope.now < guesses.since + VALID_FOR:
        guesses = Guesses(since=scope.now)
    if guesses.wrong >= WRONG_GUESSES:
        left = guesses.since + VALID_FOR - scope.now
        raise Refusal("codeWait", wait=duration(left.total_seconds()))
    if code := sql.unused_code(scope.batch.flush(), kind, typed.upper(), scope.now):
        if code.account == scope.account and kind == "link":
            raise Refusal("cantLink", problem=say("problem.ownCode"))
        return code
    guesses.wrong += 1
    step = Step(game_data=[GameData(_GUESSES, scope.actor, guesses)])
    step.replies.append(Reply(say("badCode", command=kind), personal=True))
    return step


def used_by(scope: Scope, code: Code) -> Code:
    """Returns the code as used by this account, with the same time again for both to confirm."""
    expires = stamp(scope.now + VALID_FOR)
    return code._replace(
        other_account=scope.account, other_channel=scope.channel_id, expires_at=expires
    )
