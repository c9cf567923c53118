"""Decide: a player's command, from its checks through its game or built-in to its update."""

from collections.abc import Callable

from upcard.engine import Game, NotMine, Refusal, Reply, Said, Step
from upcard.engine.commands import MAX_LINE, Call, Command, Vocabulary, narrow
from upcard.features.banks.auto_buy_in import cover
from upcard.features.moderation import allowed_channels, blocks
from upcard.runtime import builtins, membership
from upcard.runtime.apply_step import apply_step, update_of
from upcard.runtime.batch import Loaded
from upcard.runtime.feature import Decided
from upcard.runtime.messages import Request, Update
from upcard.runtime.scope import Scope
from upcard.store.changes import RequestRow
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say


def call_in(
    vocabulary: Vocabulary, request: Request, prefix: str, disabled: tuple[str, ...]
) -> Call | None:
    # One character past the limit is enough to refuse a line.
    if request.command is None:
        line = clean(request.text[: MAX_LINE + 1])
        return vocabulary.parse(line, prefix, disabled, addressed=request.addressed)
    command, args = vocabulary.by_name.get(request.command), request.args[: MAX_LINE + 1]
    if command and command.keeps_text:
        return Call(command, "\n".join(map(clean, args.strip().splitlines())))
    return Call(command, narrow(clean(args))) if command else None


def handle(request: Request, call: Call, loaded: Loaded) -> Update:
    scope = membership.enter(loaded, request.place, request)
    key = (scope.channel_id, f"{request.id}/{request.bank.number}" if request.bank else request.id)
    if loaded.requests.get(*key):
        update = update_of(scope)
        update.duplicate = True
    else:
        if scope.actor and not request.bank:
            # A blocked player's command counts as talk, so it does not undo `forgetme`.
            talking = bool((member := scope.member(scope.actor)) and member.blocked_until)
            chatted = bool(request.text)
            membership.admit(
                scope, [request.person], lines=1, chatted=chatted, only_talking=talking
            )
        update = decide(scope, lambda: _dispatch(scope, request, call))
        # A refused request is remembered too: delivered again later, it might not be refused.
        loaded.keep_request(RequestRow(*key, loaded.at))
    update.command = call.command.name
    return update


def decide(scope: Scope, choose: Callable[[], Decided]) -> Update:
    """Keeps the step that `choose` returns. A refusal changes nothing."""
    try:
        (game, step), refused = choose(), False
    except Refusal as refusal:
        reply = Reply(refusal.phrase, personal=True, brief=refusal.brief)
        game, step, refused = None, Step(replies=[reply]), True
    keep(scope, (game, step))
    update = update_of(scope, step.replies)
    update.bank_call = scope.bank_call
    update.refused, update.slow_reply = refused, step.slow_reply
    update.needs_analysis = bool(step.record and step.record.needs_analysis)
    return update


def keep(scope: Scope, *decided: Decided) -> None:
    """Applies steps together with whatever the features add to them."""
    added = [
        (None, more)
        for game, step in decided
        for react in builtins.REACTIONS
        if (more := react(scope, game, step))
    ]
    apply_step(scope, *decided, *added)


def _dispatch(scope: Scope, request: Request, call: Call) -> Decided:
    command, member = call.command, scope.member(scope.actor) if scope.actor else None
    if member and member.bot and not (command.moderators_only and scope.moderator):
        return None, Step()
    fenced = allowed_channels.shuts_out(scope, command)
    if fenced and request.command is None and not scope.moderator:
        return None, Step()
    if member and member.blocked_until and (instead := blocks.answer_blocked(scope, call)):
        return None, instead
    game, step = cover(scope, call, lambda: _carry_out(scope, request, call))
    if fenced and request.command is not None:
        allowed_channels.make_private(step)
    return game, step


def _carry_out(scope: Scope, request: Request, call: Call) -> Decided:
    command = call.command
    if max(len(request.text), len(request.args)) > MAX_LINE:
        raise Refusal("tooLong", max=MAX_LINE)
    if command.name in scope.settings.community.disabled_commands and (
        scope.actor and not request.click
    ):
        raise Refusal("commandOff", command=command.name)
    if command.moderators_only and not scope.moderator:
        raise Refusal("notAllowed")
    if command.can_wait and request.hold_reason:
        raise Refusal(request.hold_reason.key, **request.hold_reason.values)
    handler = builtins.HANDLERS.get(command.name)
    game, step = (None, handler(scope, call.args)) if handler else _ask_games(scope, request, call)
    answered = step.events or any(not reply.private_only for reply in step.replies)
    if (
        answered
        and command.group
        and not command.options
        and _looks_like_an_argument(call.args, request)
    ):
        unused = say("argumentUnused", command=command.name, argument=excerpt(call.args))
        step.replies.append(Reply(unused, personal=True))
    return game, step


def _looks_like_an_argument(args: str, request: Request) -> bool:
    """Words after a command are talk, but a number or a mention was meant to do something."""
    first = args.partition(" ")[0]
    meant = first[:1].isdigit() or first.startswith(("@", "<@"))
    return meant and first not in request.emotes


def _ask_games(scope: Scope, request: Request, call: Call) -> tuple[Game, Step]:
    refusals = []
    for game in _games_for(scope, request, call.command):
        if call.command.starts_play:
            _check_open(scope, request, game, call.command)
        try:
            return game, game.decide(Said(call.command.name, call.args), scope.context(game))
        except NotMine as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _games_for(scope: Scope, request: Request, command: Command) -> list[Game]:
    """The clicked table's game; or else where the player sits, then those with an open table."""
    games = scope.services.games_with[command.name]
    if len(games) == 1:
        return games
    clicked = scope.table_row(request.click.table) if request.click else None
    if owner := [game for game in games if clicked and game.name == clicked.game]:
        return owner
    return sorted(games, key=lambda g: (not scope.seat(g), not scope.in_slot(g, "shared")))


def _check_open(scope: Scope, request: Request, game: Game, command: Command) -> None:
    """Only starting is held back: a game in play can always be finished."""
    if not scope.settings.of(game.settings).enabled:
        raise Refusal("gameOff", game=say(f"{game.name}.title"))
    if not scope.is_live():
        raise Refusal("notLive")
    if allowed_channels.is_outside(scope, listed := allowed_channels.listed_for(scope, game)):
        raise Refusal("wrongChannel", channels=allowed_channels.channel_names(scope, listed))
    if request.hold_reason and not command.joins_crowd:
        raise Refusal(request.hold_reason.key, **request.hold_reason.values)
    if (member := scope.member(scope.actor)) and member.unreached:
        raise Refusal("unreached")
