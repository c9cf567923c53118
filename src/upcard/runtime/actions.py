"""Checks a player's command, has its game or feature decide it, and returns the update."""

from collections.abc import Callable
from functools import partial

from upcard.engine import Game, NotMine, Refusal, Reply, Said, Step
from upcard.engine.commands import MAX_LINE, Call, Command, Vocabulary, narrow
from upcard.runtime import membership
from upcard.runtime.apply_step import apply_step, update_of
from upcard.runtime.arguments import Newcomers
from upcard.runtime.batch import Batch
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Request, Update
from upcard.runtime.scope import Scope
from upcard.runtime.slow_work import WorkedOut
from upcard.runtime.step_rows import address_to_actor
from upcard.runtime.talk import ChatRules
from upcard.store.changes import RequestRow
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say


def typed_call(vocabulary: Vocabulary, text: str, rules: ChatRules, addressed: bool) -> Call | None:
    line = clean(text[: MAX_LINE + 1])  # one character past the limit is enough to refuse a line
    return vocabulary.parse(
        line, rules.prefix, rules.disabled, addressed=addressed, language=rules.language
    )


def call_in(vocabulary: Vocabulary, request: Request, rules: ChatRules) -> Call | None:
    if request.command is None:
        return typed_call(vocabulary, request.text, rules, request.addressed)
    command, args = vocabulary.by_name.get(request.command), request.args[: MAX_LINE + 1]
    if command and command.keeps_text:
        return Call(command, "\n".join(map(clean, args.strip().splitlines())))
    return Call(command, narrow(clean(args))) if command else None


def handle(request: Request, call: Call, batch: Batch, *, again: bool = False) -> Update:
    """Acts on a command once. `again` is for one that only read at first, and must now write."""
    scope, answer = membership.enter(batch, request.place, request), request.answer
    key = (scope.channel_id, f"{request.id}/{answer.number}" if answer else request.id)
    if batch.requests.get(*key) and not again:
        update = update_of(scope)
        update.duplicate = True
    else:
        if scope.actor and not (answer or again):
            # A blocked player's command counts as talk, so it does not undo `forgetme`.
            talking = bool((member := scope.member(scope.actor)) and member.blocked_until)
            chatted = bool(request.text)
            plays = not (call.command.only_looks or call.command.moderates)
            membership.admit(
                scope, [request.person], lines=1, chatted=chatted, only_talking=talking, plays=plays
            )
        if call.command.reads_only and not (answer or again):
            update = update_of(scope)
            update.unanswered = True
        else:
            update = decide(scope, partial(_dispatch, scope, request, call))
        # A refused request is remembered too: delivered again later, it might not be refused.
        if not again:
            batch.stage_request(RequestRow(*key, batch.at))
    return _for_command(update, request, call.command)


def read(request: Request, call: Call, batch: Batch) -> Update | None:
    """Answers a command outside the writer. Returns None if it would change something."""
    scope = Scope(batch, request.place.channel, request)
    try:
        decided, refused = _choose(scope, partial(_dispatch, scope, request, call))
    except Newcomers:
        return None
    if not all(_only_replies(step) for _, step in _with_reactions(scope, decided)):
        return None
    address_to_actor(scope, decided[1])
    update = _answering(scope, decided[1], refused=refused)
    return _for_command(update, request, call.command)


def _for_command(update: Update, request: Request, command: Command) -> Update:
    update.command = command.name
    if command.personal and request.command:
        for reply in update.replies:
            reply.personal = True
    return update


def _only_replies(step: Step) -> bool:
    return step == type(step)(replies=step.replies, slow_reply=step.slow_reply)


def decide(scope: Scope, choose: Callable[[], Decided]) -> Update:
    """Applies the step that `choose` returns. A refusal changes nothing."""
    try:
        decided, refused = _choose(scope, choose)
    except Newcomers as named:
        membership.admit(scope, named.people, lines=0, chatted=False, only_talking=True)
        scope.admitted |= {person.id for person in named.people}
        return decide(scope, choose)
    apply(scope, decided)
    return _answering(scope, decided[1], refused=refused)


def _choose(scope: Scope, choose: Callable[[], Decided]) -> tuple[Decided, bool]:
    """Returns what was decided, and whether that is a refusal."""
    try:
        with scope.batch.transaction.read_only():
            return choose(), False
    except Refusal as refusal:
        reply = Reply(refusal.phrase, personal=True, brief=refusal.brief)
        return (None, Step(replies=[reply])), True


def _answering(scope: Scope, step: Step, *, refused: bool) -> Update:
    update = update_of(scope, step.replies)
    update.question = step.question if isinstance(step, FeatureStep) else step.slow_work
    update.refused, update.slow_reply = refused, step.slow_reply
    update.needs_analysis = bool(step.record and step.record.needs_analysis)
    return update


def apply(scope: Scope, *decided: Decided) -> None:
    """Applies steps together with whatever the features add to them."""
    apply_step(scope, *_with_reactions(scope, *decided))


def _with_reactions(scope: Scope, *decided: Decided) -> list[Decided]:
    with scope.batch.transaction.read_only():
        added = [react(scope, *each) for each in decided for react in scope.services.reactions]
    return [*decided, *((None, step) for step in added if step)]


def _dispatch(scope: Scope, request: Request, call: Call) -> Decided:
    member = scope.member(scope.actor) if scope.actor else None
    if member and member.bot and not (call.command.moderators_only and scope.moderator):
        return None, Step()
    for guard in scope.services.guards:
        if instead := guard(scope, call):
            return None, instead
    run: Callable[[], Decided] = partial(_carry_out, scope, request, call)
    for wrap in reversed(scope.services.wrappers):
        run = partial(wrap, scope, call, run)
    return run()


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
    handler = scope.services.handlers.get(command.name)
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
    """Tells a number or a mention, which was meant to do something, from mere talk."""
    first = args.partition(" ")[0]
    meant = first[:1].isdigit() or first.startswith(("@", "<@"))
    return meant and first not in request.emotes


def _ask_games(scope: Scope, request: Request, call: Call) -> tuple[Game, Step]:
    refusals = []
    for game in _games_for(scope, request, call.command):
        if call.command.starts_play:
            _check_open(scope, request, game, call.command)
        context = scope.context(game)
        if isinstance(request.answer, WorkedOut):
            context.worked_out = request.answer.result
        try:
            return game, game.decide(Said(call.command.name, call.args), context)
        except NotMine as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _games_for(scope: Scope, request: Request, command: Command) -> list[Game]:
    """Returns the clicked table's game, or else all: first where the player sits or can sit."""
    games = scope.services.games_with[command.name]
    if len(games) == 1:
        return games
    clicked = scope.table_row(request.click.table) if request.click else None
    if owner := [game for game in games if clicked and game.name == clicked.game]:
        return owner
    return sorted(games, key=lambda g: (not scope.seat(g), not scope.in_slot(g, "shared")))


def check_game_on(scope: Scope, game: Game) -> None:
    """Raises `Refusal` if the game is switched off, waits for the stream, or is not played here."""
    if not scope.settings.of(game.settings).enabled:
        raise Refusal("gameOff", game=say(f"{game.name}.title"))
    if not scope.is_live():
        raise Refusal("notLive")
    for feature in scope.services.features:
        if feature.guard_start:
            feature.guard_start(scope, game)


def _check_open(scope: Scope, request: Request, game: Game, command: Command) -> None:
    """Refuses to start a game that is off or held back. One in play can always be finished."""
    check_game_on(scope, game)
    if request.hold_reason and not command.joins_crowd:
        raise Refusal(request.hold_reason.key, **request.hold_reason.values)
    if (member := scope.member(scope.actor)) and member.unreached:
        raise Refusal("unreached")
