"""Reads the player and the amount that a feature's command names."""

import re
from collections.abc import Iterable, Iterator

from upcard.engine import Refusal
from upcard.engine.platforms import PLATFORMS
from upcard.runtime.messages import Person
from upcard.runtime.scope import Scope
from upcard.store import people
from upcard.text.cleaning import excerpt
from upcard.text.names import mention_in, players_called
from upcard.text.phrases import say
from upcard.text.typed_amounts import Amount

_MARKS = "|".join(platform.mark for platform in PLATFORMS.values())
_MARKED = re.compile(rf"(?i)(.+?) ?\(({_MARKS})\)")
_MOST_WORDS = 8  # in a name, or in an amount


class Newcomers(Exception):
    """A command names people who are not members yet. It is decided again once they are."""

    def __init__(self, people: list[Person]) -> None:
        self.people = people


def members_called(scope: Scope, name: str) -> list[str]:
    """Someone who is mentioned counts, even if they have never used a command."""
    batch = scope.batch
    if user_id := mention_in(name):
        # The dashboard may mean a member from any of the community's places.
        own = f"{scope.platform.name}:{user_id}"
        elsewhere = [] if scope.actor else [f"{platform}:{user_id}" for platform in PLATFORMS]
        players = [batch.player_of(each) for each in (own, *elsewhere)]
        return [id for id in players if scope.member(id) or mentioned(scope, id)][:1]
    marked = _MARKED.fullmatch(name)
    name, mark = marked.groups() if marked and scope.is_joined() else (name, None)
    alike = people.called(batch.flush(), scope.community_id, name)
    seen = [player for player in alike if not people.is_waiting(player)]
    there = [
        id for id in seen if scope.mark_of(id).lower() == (mark or scope.platform.mark).lower()
    ]
    for players in (there,) if mark else (there, seen, alike):
        if found := players_called(name, batch.names(scope.community_id, players)):
            return found
    return there if mark else seen  # by the name of an account that is not in use


def mentioned(scope: Scope, player: str) -> Person | None:
    mentions = scope.request.mentions if scope.request else ()
    return next((person for person in mentions if scope.batch.player_of(person.id) == player), None)


def the_one(found: list[str], name: str) -> str:
    if len(found) != 1:
        problem = "problem.several" if found else "problem.neverSeen"
        raise Refusal("badTarget", problem=say(problem, name=excerpt(name)))
    return found[0]


def member_called(scope: Scope, name: str) -> str:
    return the_one(members_called(scope, name), name)


def member_and_rest(scope: Scope, command: str, args: str) -> tuple[str, str]:
    """The longest run of first words that names someone, and the words after it."""
    words = args.split()
    if not words:
        raise Refusal("badTarget", problem=say("problem.nameUsage", command=command))
    for end in range(min(len(words), _MOST_WORDS), 0, -1):
        if found := members_called(scope, name := " ".join(words[:end])):
            return the_one(found, name), " ".join(words[end:])
    return the_one([], words[0]), ""


def welcome(scope: Scope, player: str) -> None:
    """Has someone who was only mentioned made a member first."""
    if scope.member(player) is None and (person := mentioned(scope, player)):
        welcome_all(scope, [person])


def welcome_all(scope: Scope, named: Iterable[Person]) -> None:
    """Has these people made members first, or their names brought up to date."""
    if new := [person for person in named if person.id not in scope.admitted]:
        raise Newcomers(new)


def names_and_amounts(scope: Scope, command: str, args: str) -> list[tuple[str, Amount]]:
    """Each way to read `ana 100`, `Ana Maria 5k thanks` or `100 to ana`; the likeliest first."""
    words = args.split()
    if len(words) < 2:
        raise Refusal("badAmount", problem=say("problem.usage", command=command))
    if sum(word.startswith(("@", "<@")) for word in words) > 1:
        raise Refusal("badTarget", problem=say("problem.onePlayer"))
    return list(_readings(scope, words))


def _readings(scope: Scope, words: list[str]) -> Iterator[tuple[str, Amount]]:
    reader = scope.settings.amounts(scope.request.emotes if scope.request else frozenset())
    cuts = range(1, min(len(words), _MOST_WORDS + 1))
    for cut in cuts:
        if amount := reader.read(" ".join(words[cut:])):
            yield " ".join(words[:cut]), amount
    for cut in reversed(cuts):
        if amount := reader.read(" ".join(words[:cut]), alone=True):
            rest = (
                words[cut + 1 :] if reader.is_to(words[cut]) and words[cut + 1 :] else words[cut:]
            )
            # Words may follow the name, unless they could be more of the amount.
            for end in range(min(len(rest), _MOST_WORDS), 0, -1):
                if reader.read(" ".join(["1", *rest[end:]])) == Amount(1):
                    yield " ".join(rest[:end]), amount
            return


def target_of(scope: Scope, readings: list[tuple[str, Amount]]) -> tuple[str, Amount]:
    for name, amount in readings:
        if found := members_called(scope, name):
            return the_one(found, name), amount
    return the_one([], readings[0][0]), readings[0][1]
