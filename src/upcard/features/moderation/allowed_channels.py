"""Keeps commands to the channels that `channels` and each game's own list name."""

from collections.abc import Callable

from upcard.engine import Game, Refusal, Reply, Step
from upcard.engine.commands import Call, Command
from upcard.engine.platforms import bare_id
from upcard.features.moderation.named_channels import mention_channel, titles_in
from upcard.runtime.feature import Decided
from upcard.runtime.messages import Place
from upcard.runtime.scope import Scope
from upcard.runtime.settings_change import change_settings
from upcard.text.phrases import Value, listing, say


def listed_for(scope: Scope, game: Game) -> list[str]:
    """Returns the channels in which a game may be played. An empty list means anywhere."""
    lists = scope.settings.channel_lists
    return lists.get(f"{game.name}Channels") or lists["channels"]


def is_outside(scope: Scope, listed: list[str]) -> bool:
    aliases = scope.request.place.aliases if scope.request else frozenset()
    return bool(listed and aliases and aliases.isdisjoint(listed))


def shuts_out(scope: Scope, command: Command) -> bool:
    """Tells whether the command is not allowed here. A game in play can always be finished."""
    lists = scope.settings.channel_lists
    if not any(lists.values()):
        return False
    if games := scope.services.games_with.get(command.name):
        playing = any(scope.seat(game) or scope.in_slot(game, "shared") for game in games)
        outside = all(is_outside(scope, listed_for(scope, game)) for game in games)
        return outside and (command.starts_play or not playing)
    return bool(lists["channels"]) and is_outside(scope, [*{n for v in lists.values() for n in v}])


def ignore_typed(scope: Scope, call: Call) -> Step | None:
    """Stays silent at a member's typed command in a channel that is not listed."""
    typed = scope.request and scope.request.command is None
    return Step() if typed and shuts_out(scope, call.command) and not scope.moderator else None


def answer_privately(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Runs the command. A slash command in a channel that is not listed is answered in private."""
    outside = scope.request and scope.request.command and shuts_out(scope, call.command)
    game, step = run()
    if outside:
        _make_private(step)
    return game, step


def refuse_outside(scope: Scope, game: Game) -> None:
    """Refuses to start a game in a channel that its list leaves out."""
    if is_outside(scope, listed := listed_for(scope, game)):
        raise Refusal("wrongChannel", channels=channel_names(scope, listed))


def drop_channel(scope: Scope, place: Place) -> Step | None:
    """Takes a deleted channel out of the settings that name it."""
    names = {bare_id(place.channel), *place.aliases}
    changes = {
        name: ",".join(each for each in listed if each not in names) or "reset"
        for name, listed in scope.settings.channel_lists.items()
        if not names.isdisjoint(listed)
    }
    if scope.settings.values["logChannel"] in names:
        changes["logChannel"] = "reset"
    return change_settings(scope, changes) if changes else None


def _make_private(step: Step) -> None:
    if step.table is None:
        step.replies[:0] = [Reply(event.phrase) for event in step.events if not event.aside]
        step.events = []
    for reply in step.replies:
        reply.personal = True


def channel_names(scope: Scope, listed: list[str]) -> Value:
    """Lists these channels for a reply, leaving out any that we know only by its id."""
    titles = titles_in(scope)
    known = [each for each in listed if titles.get(each) or not each.isdigit()]
    named = [mention_channel(each, titles) or f"#{each}" for each in known]
    return listing(named) if named else say("otherChannels")
