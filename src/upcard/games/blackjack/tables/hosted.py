"""Handles a hosted table's commands. Leaving, dealing and deleting work at a quick table too."""

from upcard.engine import AuditEntry, Context, LedgerEntry, Refusal, Reply, Step
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables import quick, table_finder
from upcard.games.blackjack.tables.bets import play_words
from upcard.games.blackjack.tables.dealer import Dealer
from upcard.games.blackjack.tables.table import HOSTED_SEATS, BlackjackTable, SeatedPlayer
from upcard.text.cleaning import excerpt, name_key
from upcard.text.names import players_called
from upcard.text.phrases import Who, say


def create(context: Context, _: str) -> Step:
    if table_finder.shared_table(context):
        raise Refusal("tableExists")
    table_finder.refuse_second_seat(context)
    commitment = commitments.current(context, commitments.SHARED)
    table = BlackjackTable(
        id=context.chance.table_id(),
        kind="hosted",
        seat_count=HOSTED_SEATS,
        sitters=[
            SeatedPlayer(player=context.actor, input=commitments.counted_input(context, commitment))
        ],
        payout=context.settings.of(BlackjackSettings).blackjack_payout,
    )
    dealer = Dealer(table, context)
    dealer.wind_idle_clock()
    dealer.step.announce("tableCreated", seats=HOSTED_SEATS)
    commitments.open_table(dealer.step, context, table, commitment)
    return dealer.step


def join(context: Context, args: str) -> Step:
    table = table_finder.open_table(context)
    table_finder.refuse_second_seat(context)
    if table.kind == "quick":
        return quick.join(table, context, args)
    if len(table.sitters) >= table.seat_count:
        raise Refusal("tableFull", seats=table.seat_count)

    dealer, sitter = (
        Dealer(table, context),
        SeatedPlayer(player=context.actor, outlet=context.outlet),
    )
    table.sitters.append(sitter)
    if table.in_play:
        dealer.step.announce("joinedNext")
    else:
        sitter.input = commitments.counted_input(
            context, commitments.current(context, commitments.SHARED)
        )
        dealer.wind_idle_clock()
        stake = say("amount.forPoints")
        seat = len(table.sitters)
        dealer.narrator.joined("joined", stake=stake, bet=0, seat=seat, seats=table.seat_count)
    _take_no_bet(dealer, args)
    return dealer.step


def _take_no_bet(dealer: Dealer, args: str) -> None:
    context = dealer.context
    if not context.click and context.settings.amounts(context.emotes).read(args):
        dealer.step.replies.append(
            Reply(say("hostedNoBet", play=play_words(context)), personal=True)
        )


def start(context: Context, _: str) -> Step:
    table = table_finder.open_table(context)
    _require_host(table, context)
    if context.click and context.click.step < table.dealt_at:
        raise Refusal("stale")
    if table.in_play:
        raise Refusal("roundRunning")
    if not table.sitters:
        raise Refusal("nobodySeated")
    commitment = commitments.current(context, commitments.SHARED)
    if starter := table.sitter(context.actor):
        starter.input = commitments.counted_input(context, commitment)
    dealer = Dealer(table, context)
    if starter and table.host_away and starter is not table.sitters[0]:
        table.sitters.remove(starter)
        table.sitters.insert(0, starter)
        dealer.step.announce("newHost")
    table.host_away = False
    dealer.deal(commitment)
    return dealer.step


def leave(context: Context, _: str) -> Step:
    own = None if context.click else table_finder.own_table(context)
    table = own or table_finder.open_table(context)
    sitter = table.sitter(context.actor)
    if sitter is None:
        raise Refusal("notSeated")
    dealer = Dealer(table, context)
    dealer.step.announce("left")
    _remove(dealer, sitter)
    return dealer.step


def kick(context: Context, args: str) -> Step:
    table = table_finder.open_table(context)
    _require_host(table, context, hosted_only=True)
    sitter = _sitter_called(table, context, args)
    dealer = Dealer(table, context)
    dealer.step.audit.append(AuditEntry("kick", sitter.player, "blackjack"))
    _kick(dealer, sitter)
    return dealer.step


def remove_blocked(table: BlackjackTable, player: str, context: Context) -> Step:
    """Unseats a blocked player. A dealt table of one round closes with that round anyway."""
    sitter = table.sitter(player)
    if sitter is None or (table.round and table.kind != "hosted"):
        return Step()
    dealer = Dealer(table, context)
    _kick(dealer, sitter)
    return dealer.step


def _kick(dealer: Dealer, sitter: SeatedPlayer) -> None:
    if (round := dealer.table.in_play) and round.seat_of(sitter.player):
        sitter.kicked = True
        dealer.step.announce("kickPending", target=Who(sitter.player))
    else:
        dealer.step.announce("kicked", target=Who(sitter.player))
        _remove(dealer, sitter)


def delete(context: Context, _: str) -> Step:
    table = table_finder.open_table(context)
    _require_host(table, context, hosted_only=True)
    dealer = Dealer(table, context)
    dealer.step.audit.append(AuditEntry("cancel", subject="blackjack"))
    if round := table.in_play:
        dealer.abandon(round, round.seats)
    if not table.closed:
        dealer.close()
    return dealer.step


def end_waiting(table: BlackjackTable, context: Context) -> Step:
    """Opens the table to others when its host does not deal, and closes it when nobody does."""
    dealer = Dealer(table, context)
    if table.lobby_clock and table.lobby_clock.ends > context.now:
        table.host_away, table.host_clock = True, None
    else:
        dealer.close()
    return dealer.step


def _require_host(table: BlackjackTable, context: Context, *, hosted_only: bool = False) -> None:
    """Refuses anyone but the host. A quick table's first seat has no say over others' stakes."""
    entitled = context.actor in table.may_host() and (table.kind == "hosted" or not hosted_only)
    if not (entitled or context.moderator):
        raise Refusal("notHost")


def _remove(dealer: Dealer, sitter: SeatedPlayer) -> None:
    table, round = dealer.table, dealer.table.in_play
    was_host = table.sitters[0] is sitter
    if table.kind != "private":
        table.sitters.remove(sitter)
    if was_host and table.kind == "hosted" and table.sitters:
        dealer.step.announce("newHost", user=Who(table.sitters[0].player))

    if round:
        if seat := round.seat_of(sitter.player):
            dealer.abandon(round, [seat])
        return
    if sitter.bet:
        dealer.step.ledger.append(LedgerEntry(sitter.player, sitter.bet, "refund"))
    if not table.sitters and not table.self_opened:
        dealer.close()
    elif table.kind == "hosted":
        dealer.wind_idle_clock()


def _sitter_called(table: BlackjackTable, context: Context, name: str) -> SeatedPlayer:
    names = context.lookup.names(sitter.player for sitter in table.sitters)
    if not name_key(name):
        raise Refusal("badTarget", problem=say("problem.kickUsage"))
    # Words may follow the name.
    words = name.split()
    tries = (players_called(" ".join(words[:end]), names) for end in range(len(words[:8]), 0, -1))
    called = next(filter(None, tries), [])
    found = [sitter for sitter in table.sitters if sitter.player in called]
    if len(found) != 1:
        problem = "problem.several" if found else "problem.notAtTable"
        raise Refusal("badTarget", problem=say(problem, name=excerpt(name)))
    return found[0]
