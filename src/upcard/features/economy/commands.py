"""Handles `chips`, `give` and `addchips`."""

from upcard.engine import AuditEntry, LedgerEntry, Refusal, Reply, Step
from upcard.features.economy import sql
from upcard.features.moderation.gift_limits import check_gift
from upcard.runtime import arguments
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.membership import RECENTLY
from upcard.runtime.scope import Scope
from upcard.text.amounts import MAX_CHIPS
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Number, Who, counted, say


def require_chips(scope: Scope) -> None:
    """Refuses the command in a community that plays without chips."""
    if not scope.settings.community.chips:
        raise Refusal("chipsOff", advice="")


def chips(scope: Scope, args: str) -> Step:
    require_chips(scope)
    emotes = scope.request.emotes if scope.request else ()
    name = " ".join(word for word in args.split() if word not in emotes)
    found = arguments.members_called(scope, name) if name else []
    player = arguments.the_one(found, name) if found else scope.actor
    if (member := scope.member(player)) and member.bot:
        _require_a_player(scope, player)
    arguments.welcome(scope, player)
    step = Step.answer("chips", user=Who(player), balance=scope.balance(player))
    if not found and any(map(str.isalnum, name)):
        unknown = say("badTarget", problem=say("problem.neverSeen", name=excerpt(name)))
        step.replies.append(Reply(unknown, personal=True))
    return step


def give(scope: Scope, args: str) -> Step:
    require_chips(scope)
    unreadable = Refusal("badAmount", problem=say("problem.gift"))
    if not (readings := arguments.names_and_amounts(scope, "give", args)):
        raise unreadable
    target, typed = arguments.target_of(scope, readings)
    balance = scope.balance(scope.actor)
    amount = typed.of(balance)
    if not 0 < amount <= MAX_CHIPS:
        raise unreadable
    if target == scope.actor:
        raise Refusal("badTarget", problem=say("problem.self"))
    if amount > balance:
        raise Refusal("notEnough", balance=balance, amount=amount, advice="")
    _require_a_player(scope, target)
    check_gift(scope, target, amount)
    arguments.welcome(scope, target)
    if scope.balance(target) + amount > MAX_CHIPS:
        raise Refusal("badAmount", problem=say("problem.full", max=MAX_CHIPS))
    step = _entering_top(scope, target)
    step.ledger.append(LedgerEntry(scope.actor, -amount, "gift", other=target))
    step.ledger.append(LedgerEntry(target, amount, "gift", other=scope.actor))
    step.announce("gave", target=Who(target), amount=amount, balance=balance - amount)
    return step


def addchips(scope: Scope, args: str) -> Step:
    require_chips(scope)
    if cause := scope.settings.no_new_chips:
        raise Refusal("badAmount", problem=cause)
    unreadable = Refusal("badAmount", problem=say("problem.adjustment", max=MAX_CHIPS))
    if not (readings := arguments.names_and_amounts(scope, "addchips", args)):
        raise unreadable
    if readings[0][0].lower() == "all":
        return _add_to_everyone(scope, readings[0][1].chips or 0)
    target, typed = arguments.target_of(scope, readings)
    if (member := scope.member(target)) and member.bot and member.chips is None:
        _require_a_player(scope, target)
    arguments.welcome(scope, target)
    before = scope.balance(target)
    amount = typed.of(before)
    if not amount or abs(amount) > MAX_CHIPS:
        raise unreadable
    amount = max(amount, -before)
    after = min(before + amount, MAX_CHIPS)
    step = _entering_top(scope, target)
    step.ledger.append(LedgerEntry(target, amount, "moderator"))
    step.audit.append(AuditEntry("grant", target, old_value=str(before), new_value=str(after)))
    change = Number(after - before, signed=True)
    step.announce("addedChips", target=Who(target), amount=change, balance=after)
    return step


def _add_to_everyone(scope: Scope, amount: int) -> Step:
    if not 0 < amount <= MAX_CHIPS:
        raise Refusal("badAmount", problem=say("problem.everyone"))
    # Where talkers are not stored, the request brings the recent ones along.
    talkers = scope.request.mentions if scope.request else ()
    arguments.welcome_all(scope, talkers)
    active = sql.active_since(scope.batch.flush(), scope.community_id, scope.now - RECENTLY)
    step = Step(ledger=[LedgerEntry(player, amount, "moderator") for player in active])
    step.audit.append(AuditEntry("grantAll", subject=str(len(active)), new_value=str(amount)))
    step.announce("addedChipsAll", amount=amount, players=counted("players", len(active)))
    return step


def _require_a_player(scope: Scope, target: str) -> None:
    member = scope.member(target)
    if member and (member.bot or member.blocked_until):
        problem = "problem.bot" if member.bot else "problem.blocked"
        raise Refusal("badTarget", problem=say(problem, target=Who(target)))


def _entering_top(scope: Scope, target: str) -> FeatureStep:
    """Returns a step that brings someone who had only talked into `top`."""
    member = scope.member(target)
    return FeatureStep(members={target: {"talker": None}} if member and member.talker else {})
