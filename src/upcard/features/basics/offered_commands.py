"""Lists the commands that are switched on here and allowed to the asker."""

from collections.abc import Callable, Mapping

from upcard.engine import Game, Refusal
from upcard.engine.commands import Command
from upcard.runtime.scope import Scope


def _setting(name: str) -> Callable[[Scope], bool]:
    return lambda scope: bool(scope.settings.values.get(name))


def _can_be_joined(scope: Scope) -> bool:
    return not scope.platform.opened_by_players


# What a command needs, beyond what its group does.
_NEEDS: Mapping[str, Callable[[Scope], bool]] = {
    "daily": _setting("dailyChips"),
    "addchips": _setting("chips"),
    "hint": _setting("hints"),
    "chart": _setting("hints"),
    "double": _setting("allowDouble"),
    "surrender": _setting("allowSurrender"),
    "insure": _setting("allowInsurance"),
    "decline": _setting("allowInsurance"),
    "split": lambda scope: scope.settings.values["maxHands"] > 1,
    "settle": lambda scope: scope.moderator,
    "link": _can_be_joined,
    "unlink": _can_be_joined,
    "connect": _can_be_joined,
    "disconnect": Scope.is_joined,
    "room": lambda scope: scope.platform.answers_clicks_privately and _setting("roomLinks")(scope),
}


def offered(scope: Scope) -> list[Command]:
    """Returns the typed commands that the asker can use in this channel."""
    games = games_on(scope)
    return [each for each in scope.services.vocabulary.typed if _is_offered(scope, each, games)]


def games_on(scope: Scope) -> list[Game]:
    """Returns the games that are switched on, and may be started in this channel."""
    return [game for game in scope.services.games.values() if _is_on(scope, game)]


def _is_on(scope: Scope, game: Game) -> bool:
    try:
        for feature in scope.services.features:
            if feature.guard_start:
                feature.guard_start(scope, game)
    except Refusal:
        return False
    return scope.settings.of(game.settings).enabled


def _is_offered(scope: Scope, command: Command, games: list[Game]) -> bool:
    chosen, owners = scope.settings.community, scope.services.games_with.get(command.name)
    needs = _NEEDS.get(command.name)
    return not (
        command.name in chosen.disabled_commands
        or (owners and not any(game in games for game in owners))
        or (command.moderates and not scope.moderator)
        or (command.group == "chips" and not chosen.chips)
        or (command.group == "bank" and not scope.settings.bank)
        or (command.switch and not scope.settings.values[command.switch])
        or (needs and not needs(scope))
    )
