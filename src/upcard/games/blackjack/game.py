"""Declares blackjack to the runtime: its commands, and where each action goes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from upcard.engine import (
    Action,
    Analysed,
    CalledOff,
    Context,
    Delayed,
    Expired,
    Game,
    Reconfigured,
    Refusal,
    Removed,
    Said,
    Shown,
    Step,
    Table,
)
from upcard.engine.commands import CANCEL, DEAL, HINT, WORD_PREFIX, Command, Option
from upcard.engine.model import reader_by
from upcard.engine.screen import Screen
from upcard.games.blackjack.coach import advice, skill
from upcard.games.blackjack.coach.totals import Skill
from upcard.games.blackjack.crowd import coach_grades, lobby, own_seat, router, tournament_results
from upcard.games.blackjack.crowd.breaks import break_play
from upcard.games.blackjack.crowd.screen import crowd_screen
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.fairness import page_input, receipts
from upcard.games.blackjack.history import summarise
from upcard.games.blackjack.practice import coach_me, drill, learner
from upcard.games.blackjack.practice import commands as practice
from upcard.games.blackjack.progress import PROGRESS
from upcard.games.blackjack.rules.round import MOVES
from upcard.games.blackjack.settings import BlackjackSettings, rules_in_words
from upcard.games.blackjack.tables import auto_start, hosted, moves, quick
from upcard.games.blackjack.tables.auto_start import AutoStart
from upcard.games.blackjack.tables.bets import looks_like_bet, play_words
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.games.blackjack.view.round_details import details
from upcard.games.blackjack.view.screen import screen

_hosted = partial(Command, group="hosted")
_crowd = partial(Command, group="crowd")
_ALIASES = {"hit": ("h",), "stand": ("s", "stay")}
_BET = Command(
    "blackjack",
    "quick",
    aliases=(WORD_PREFIX, "bet"),
    options=(Option("bet"),),
    starts_play=True,
    joins_crowd=True,
    in_picker=True,
    takes_bare=looks_like_bet,
)
_COMMANDS: tuple[tuple[Command, Callable[[Context, str], Step]], ...] = (
    (_BET, quick.bet),
    (Command("bet_together", None, starts_play=True), partial(quick.bet, together=True)),
    (DEAL, hosted.start),
    (_hosted("create_table", starts_play=True), hosted.create),
    (_hosted("join_table", options=(Option("bet"),), starts_play=True), hosted.join),
    (_hosted("start_table", starts_play=True), hosted.start),
    (_hosted("leave_table"), hosted.leave),
    (
        _hosted("kick", options=(Option("player", "player", required=True),), only_looks=True),
        hosted.kick,
    ),
    (_hosted("delete_table", only_looks=True), hosted.delete),
    (
        _crowd(
            "crowd", options=(Option("bet"),), starts_play=True, joins_crowd=True, in_picker=True
        ),
        lobby.crowd,
    ),
    (
        _crowd("tournament", options=(Option("hands"),), starts_play=True, moderators_only=True),
        lobby.tournament,
    ),
    (_crowd("enter", joins_crowd=True), lobby.enter),
    (_crowd("join", options=(Option("bet"),), joins_crowd=True), break_play.join),
    (Command("crowd_seat", None, only_looks=True), own_seat.report),
    (CANCEL, router.nothing_to_cancel),
    # A move may be a drill's, so it is the bet before it that puts a player in the ranking.
    *(
        (Command(m, "moves", _ALIASES.get(m, ()), only_looks=True), partial(coach_me.make_move, m))
        for m in MOVES
    ),
    (HINT, advice.hint),
    (Command("review", "coach", reads_only=True, only_looks=True), advice.review),
    (
        Command(
            "skill",
            "coach",
            options=(Option("figures", choices=("all",)),),
            reads_only=True,
            reads_analysis=True,
            only_looks=True,
        ),
        skill.report,
    ),
    (Command("verify", "coach", only_looks=True), receipts.verify),
    (Command("shuffle_input", None, only_looks=True), page_input.take),
    *practice.COMMANDS,
)
_HANDLERS = {command.name: handler for command, handler in _COMMANDS}
_read_snapshot: Callable[[str], Table] = reader_by("kind", BlackjackTable, CrowdTable, AutoStart)


def _command(command: str, args: str, context: Context) -> Step:
    try:
        return router.command(command, context, args) or _HANDLERS[command](context, args)
    except Refusal as refusal:
        if step := drill.typed_move(refusal, command, context):
            return step
        # The rules raise these too, and know nothing of the limits or of a wallet.
        if refusal.phrase.key in ("noHand", "notYourHand"):
            means = context.lookup.most_to_stake(context.actor)
            refusal.phrase.values["play"] = play_words(context, means)
        raise


def _decide(action: Action, context: Context) -> Step:
    match action:
        case Said(command, args):
            return _command(command, args, context)
        case Expired(AutoStart() as timer):
            return auto_start.tick(timer, context)
        case Expired(BlackjackTable() as table):
            if table.in_play:
                return moves.time_out(table, table.in_play, context)
            ending = hosted.end_waiting if table.kind == "hosted" else quick.end_joining
            return ending(table, context)
        case Shown(BlackjackTable() as table, step):
            return moves.start_clocks(table, step, context)
        case Delayed(BlackjackTable() as table, step):
            return moves.hold_clocks(table, step, context)
        case CalledOff(BlackjackTable() as table):
            return moves.call_off(table, context)
        case Removed(BlackjackTable() as table, player):
            return hosted.remove_blocked(table, player, context)
        case Reconfigured(names):
            return auto_start.reconfigure(names, context)
        case Analysed(grades):
            counted = skill.add_grades(grades, context)
            counted.game_data += learner.note_real_slips(grades, context)
            return counted
    return router.news(action, context)


def _screen(table: BlackjackTable | CrowdTable) -> Screen:
    return crowd_screen(table) if isinstance(table, CrowdTable) else screen(table)


BLACKJACK = Game(
    name="blackjack",
    settings=BlackjackSettings,
    commands=tuple(command for command, _ in _COMMANDS),
    decide=_decide,
    # 2 adds crowds, 3 a round's `input_hashes`, and 4 breaks. Each new field has a default.
    readers=dict.fromkeys((1, 2, 3, 4), _read_snapshot),
    screen=_screen,
    web=Path(__file__).parent / "web",
    summarise=summarise,
    rules=rules_in_words,
    rankings={"skill": skill.ranking},
    analyse=coach_grades.analyse,
    settings_summary=advice.settings_summary,
    mergeable={
        skill.BOARD: Skill,
        tournament_results.BOARD: tournament_results.Career,
        learner.BOARD: learner.Learner,
    },
    details=details,
    receipt=receipts.receipt_of,
    progress=PROGRESS,
    practice=practice.entries,
    break_play=break_play.BREAK_PLAY,
    posts={"tournament": lobby.open_tournament},
)
