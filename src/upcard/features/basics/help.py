"""Answers `help` and `rules` from the commands' records and each game's rules."""

from collections.abc import Iterator

from upcard.engine import Game, Reply, Step
from upcard.engine.commands import Command
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.runtime.scope import Scope
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Phrase, Value, lines, listing, say

_ALL = ("all", "commands")
# A newcomer is shown the first five of these that the community offers.
_FIRST_COMMANDS = ("blackjack", "hit", "stand", "newgame", "daily", "profile", "puzzle", "ranking")


def help(scope: Scope, args: str) -> Step:
    games = [game for game in scope.services.games.values() if _is_on(scope, game)]
    topic = args.lower().removeprefix(scope.settings.community.command_prefix)
    call = scope.services.vocabulary.parse(topic, "!", addressed=True)
    if topic in scope.services.games:
        phrase = say("rules", rules=_rules(scope, scope.services.games[topic]))
    elif topic == "rules":
        phrase = say("rules", rules=lines(_rules(scope, game) for game in games))
    elif call:
        command = call.command
        meaning = say(f"command.{command.name}")
        phrase = say("helpCommand", usage=_usage(command), meaning=meaning)
    elif topic in _ALL:
        shown = [] if scope.platform.queues_replies else games
        every = listing((_rules(scope, game) for game in shown), "\n\n")
        phrase = say("help", commands=_commands(scope, games), rules=every)
    else:
        unknown = [Reply(say("helpUnknown", topic=excerpt(args)), personal=True)] if topic else []
        return Step(replies=[*unknown, _for_a_newcomer(scope, games)])
    return Step(replies=[Reply(phrase, personal=True)])


def _for_a_newcomer(scope: Scope, games: list[Game]) -> Reply:
    if scope.platform.queues_replies:
        briefs = [*(say(f"{game.name}.brief") for game in games), say("help.allShort")]
        return Reply(say("helpShort", games=listing(briefs, " ")), personal=True)
    offered = {command.name: command for command in _offered(scope, games)}
    if not scope.settings.community.daily_chips:
        offered.pop("daily", None)
    first = [offered[name] for name in _FIRST_COMMANDS if name in offered][:5]
    rows = (say("help.first", usage=_usage(c), meaning=say(f"command.{c.name}")) for c in first)
    phrase = say("help", commands=lines(rows), rules=say("help.more"))
    more = (
        Button(say("button.allCommands"), "help", "all"),
        Button(say("button.theRules"), "help", "rules"),
    )
    return Reply(phrase, Screen([Text(phrase), Buttons(more)]), personal=True)


def rules(scope: Scope, args: str) -> Step:
    return help(scope, args or "rules")


def _is_on(scope: Scope, game: Game) -> bool:
    return scope.settings.of(game.settings).enabled


def _rules(scope: Scope, game: Game) -> Phrase:
    words = game.rules(scope.settings) if game.rules else say(f"{game.name}.rules")
    return say("help.game", title=say(f"{game.name}.title"), rules=words)


def _usage(command: Command) -> Phrase:
    arguments = [
        say("help.required" if option.required else "help.optional", name=option.name.upper())
        for option in command.options
    ]
    return say("help.usage", command=listing([command.name, *arguments], " "))


def _offered(scope: Scope, games: list[Game]) -> Iterator[Command]:
    chosen = scope.settings.community
    for command in scope.services.vocabulary.typed:
        owners = scope.services.games_with.get(command.name)
        offered = not owners or any(game in games for game in owners)
        needs_chips = command.group == "chips" and not chosen.chips
        needs_bank = command.group == "bank" and not scope.settings.bank
        if offered and not (needs_chips or needs_bank or command.name in chosen.disabled_commands):
            yield command


def _commands(scope: Scope, games: list[Game]) -> Value:
    groups: dict[str | None, list[Phrase]] = {}
    for command in _offered(scope, games):
        groups.setdefault(command.group, []).append(_usage(command))
    return lines(
        say("help.group", group=say(f"group.{group}"), commands=listing(usages, " · "))
        for group, usages in groups.items()
    )
