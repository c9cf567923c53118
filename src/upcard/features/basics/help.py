"""Answers `help`, `commands` and `rules` from the commands' records and each game's rules."""

from upcard.engine import Game, Reply, Step
from upcard.engine.commands import Command
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.features.basics.offered_commands import games_on, offered
from upcard.runtime.scope import Scope
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Phrase, Value, lines, listing, say

_ALL = ("all", "commands")
# A newcomer is shown the first of these that are offered. Each has the word `help.try.<name>`.
_FIRST_COMMANDS = ("blackjack", "crowd", "newgame", "daily", "puzzle", "profile", "ranking")
_MOST_FIRST, _MOST_IN_A_STREAM = 5, 4


def help(scope: Scope, args: str) -> Step:
    topic = args.lower().removeprefix(scope.settings.community.command_prefix)
    call = scope.services.vocabulary.parse(
        topic, "!", addressed=True, language=scope.settings.community.language
    )
    if topic in scope.services.games:
        phrase = say("rules", rules=_rules(scope, scope.services.games[topic]))
    elif topic == "rules":
        games = scope.services.games.values()
        enabled = (game for game in games if scope.settings.of(game.settings).enabled)
        phrase = say("rules", rules=lines(_rules(scope, game) for game in enabled))
    elif topic in _ALL:
        phrase = say("help", commands=_commands(scope), rules=say("help.rules"))
    elif call:
        command = call.command
        meaning = say(f"command.{command.name}")
        phrase = say("helpCommand", usage=_usage(command), meaning=meaning)
    else:
        unknown = [Reply(say("helpUnknown", topic=excerpt(args)), personal=True)] if topic else []
        return Step(replies=[*unknown, _for_a_newcomer(scope)])
    return Step(replies=[Reply(phrase, personal=True)])


def commands(scope: Scope, args: str) -> Step:
    # In a stream's chat, `!commands add …` is meant for another bot.
    return Step() if args and scope.platform.queues_replies else help(scope, "all")


def rules(scope: Scope, args: str) -> Step:
    return help(scope, args or "rules")


def _for_a_newcomer(scope: Scope) -> Reply:
    names = {command.name for command in offered(scope)}
    first = [_invitation(scope, name) for name in _FIRST_COMMANDS if name in names]
    # A game that none of those start says how in its own words.
    covered = [game for name in _FIRST_COMMANDS for game in scope.services.games_with.get(name, ())]
    others = [say(f"{game.name}.brief") for game in games_on(scope) if game not in covered]
    if scope.platform.queues_replies:
        games = listing([*first[:_MOST_IN_A_STREAM], *others], " ")
        return Reply(say("helpShort", games=games), personal=True)
    for_moderators = say("help.try.config") if "config" in names else ""
    rows = lines([*first[:_MOST_FIRST], *others, for_moderators])
    phrase = say("help", commands=rows, rules=say("help.more"))
    more = (
        Button(say("button.allCommands"), "help", "all"),
        Button(say("button.theRules"), "help", "rules"),
    )
    return Reply(phrase, Screen([Text(phrase), Buttons(more)]), personal=True)


def _invitation(scope: Scope, name: str) -> Phrase:
    """Returns a whole command to try, with a bet that is allowed here where it takes one."""
    values = scope.settings.values
    if name not in ("blackjack", "crowd") or not values["chips"]:
        return say(f"help.try.{name}")
    bet = min(max(100, values["minBet"]), values["maxBet"] or values["minBet"] + 100)
    return say(f"help.try.{name}.bet", bet=str(bet))


def _rules(scope: Scope, game: Game) -> Phrase:
    words = game.rules(scope.settings) if game.rules else say(f"{game.name}.rules")
    return say("help.game", title=say(f"{game.name}.title"), rules=words)


def _usage(command: Command) -> Phrase:
    arguments = [
        say("help.required" if option.required else "help.optional", name=option.name.upper())
        for option in command.options
    ]
    return say("help.usage", command=listing([command.name, *arguments], " "))


def _commands(scope: Scope) -> Value:
    groups: dict[str | None, list[Phrase]] = {}
    for command in offered(scope):
        groups.setdefault(command.group, []).append(_usage(command))
    return lines(
        say("help.group", group=say(f"group.{group}"), commands=listing(usages, " · "))
        for group, usages in groups.items()
    )
