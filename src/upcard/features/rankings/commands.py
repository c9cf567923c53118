"""Answers `top` by chips and `ranking` by Win Points, or passes on to another ranking."""

import re

from msgspec.structs import replace

from upcard.engine import Refusal, Reply, Step
from upcard.engine.leaderboard import Placed, leaderboard_rows
from upcard.engine.screen import Column, Page, Part, Screen, Tab, Tabs, Text
from upcard.engine.standings import ROWS, places
from upcard.features.economy.commands import require_chips
from upcard.features.rankings import sql
from upcard.runtime import arguments
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import points, wallets
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Phrase, Titled, Value, Who, halves, lines, listing, say

MOST_PLACES, MOST_PAGES = 25, 100


def leaderboard(scope: Scope, args: str) -> Step:
    by_chips = scope.settings.community.chips and not re.match(r"(?i)(?!page)[a-z]", args)
    return top(scope, args) if by_chips else ranking(scope, args)


def top(scope: Scope, args: str) -> Step:
    if args.lower().partition(" ")[0] in _other_rankings(scope):
        return ranking(scope, args)
    require_chips(scope)
    return _with_tabs(scope, "chips", _by_chips(scope, args), unread=args)


def ranking(scope: Scope, args: str) -> Step:
    which, _, rest = args.partition(" ")
    which = which.lower()
    if which in ("hide", "show"):
        if rest and arguments.members_called(scope, rest) not in ([], [scope.actor]):
            raise Refusal("rankingOwnOnly", command=f"ranking {which}")
        player = scope.batch.players.get(scope.account)
        chosen = {"hidden": which == "hide", "name_shown": which == "show" or None}
        step = FeatureStep(players=[player.replace(**chosen)] if player else [])
        step.replies.append(Reply(say("rankingHidden" if which == "hide" else "rankingShown")))
        return step
    if which == "chips":
        return top(scope, rest)
    if which in scope.services.rankings:
        return _with_tabs(scope, which, scope.services.rankings[which](scope, rest))
    for game in scope.services.games.values():
        if which in game.rankings:
            return _with_tabs(scope, which, game.rankings[which](rest.lower(), scope.context(game)))
    rest = rest if which in ("here", "global") else args
    # The global ranking is of one platform, and would leave out a joined community's other places.
    here = which == "here" or (scope.is_joined() and which != "global")
    return _with_tabs(scope, "points", _by_points(scope, rest, here=here), unread=rest)


def _other_rankings(scope: Scope) -> list[str]:
    games = scope.services.games.values()
    enabled = (game for game in games if scope.settings.of(game.settings).enabled)
    return [*scope.services.rankings, *(name for game in enabled for name in game.rankings)]


def _with_tabs(scope: Scope, chosen: str, step: Step, unread: str = "") -> Step:
    """Puts the other rankings above its page. A word in `unread` names none, which is said."""
    names = [*["chips"] * scope.settings.community.chips, *_other_rankings(scope)]
    first = [name for name in ("week", "chips") if name in names]
    tabs = [
        Tab(say(f"ranking.tab.{name}"), "ranking", "" if name == "points" else name, name == chosen)
        for name in dict.fromkeys((*first, "points", *names))
    ]
    for reply in step.replies:
        if reply.screen and (page := reply.screen.page):
            reply.screen = replace(reply.screen, page=Page(page.title, [Tabs(tabs), *page.parts]))

    emotes = scope.request.emotes if scope.request else ()
    word = unread.partition(" ")[0]
    if word.isalpha() and word.lower() != "page" and word not in emotes:
        unknown = say("unknownRanking", name=excerpt(word), rankings=listing(["here", *names]))
        step.replies.append(Reply(unknown, personal=True))
    return step


def _places_asked(command: str, args: str) -> tuple[int, int]:
    """Returns how many places to show and to skip: `3` is the top three, `page 2` the next ten."""
    match = re.fullmatch(r"(page ?)?#?(\d{1,9})", args.lower())
    if match and 0 < (number := int(match[2])) <= (MOST_PAGES if match[1] else MOST_PLACES):
        return (ROWS, ROWS * (number - 1)) if match[1] else (number, 0)
    if args.lower().startswith("page ") or any(map(str.isnumeric, args)):
        raise Refusal("badPlaces", command=command, max=MOST_PLACES)
    return ROWS, 0


def _answer(phrase: Phrase, title: Value, *parts: Part) -> Step:
    return Step(replies=[Reply(phrase, Screen.of_page(phrase, Page(title, parts)))])


def _by_chips(scope: Scope, args: str) -> Step:
    count, skip = _places_asked("top", args)
    transaction, balance = scope.batch.flush(), scope.balance(scope.actor)
    richest = wallets.richest(transaction, scope.community_id, skip + count)
    placed = [*zip(places(row[1] for row in richest), richest, strict=True)][skip:]
    place = wallets.place(transaction, scope.community_id, balance)

    rows = [
        say("top.row", place=n, user=Titled(player), balance=held) for n, (player, held) in placed
    ]
    member = scope.member(scope.actor)
    listed = bool(member and not member.talker)
    own = say(
        "top.own" if listed else "top.unplaced", user=Who(scope.actor), place=place, balance=balance
    )
    phrase = say(
        "top", rows=lines(rows or [say("nobodyYet")]), own=own, place=place, balance=balance
    )
    table = leaderboard_rows(
        [Column(say("ranking.column.balance"), "number")],
        [Placed(n, player, [held]) for n, (player, held) in placed],
        scope.actor,
        Placed(place, scope.actor, [balance]) if listed else None,
    )
    return _answer(phrase, say("ranking.page.chips"), table)


def _by_points(scope: Scope, args: str, *, here: bool) -> Step:
    count, skip = _places_asked("ranking", args)
    transaction = scope.batch.flush()
    spans = scope.settings.community.global_ranking and scope.platform.ranks_globally
    everywhere = spans and not here
    actor = scope.account if everywhere else scope.actor
    totals = points.GLOBAL if everywhere else points.COMMUNITY
    within = scope.platform.name if everywhere else scope.community_id
    best = totals.top(transaction, within, skip + count, here=scope.community_id)
    leaders = [
        Placed(place, player, [halves(net), won], everywhere)
        for place, (player, won, net) in zip(places(row[1] for row in best), best, strict=True)
    ][skip:]
    if everywhere:
        leaders = _without_strangers_names(scope, leaders)
    has_strangers = any(leader.player is None for leader in leaders)
    why_unnamed = say("ranking.unnamed") if has_strangers else ""

    own, own_words = None, say("ranking.unplaced", user=Who(actor))
    if everywhere and (me := scope.batch.players.get(actor)) and me.hidden:
        own_words = say("ranking.hidden", user=Who(actor))
    elif mine := totals.place(transaction, within, actor, here=scope.community_id):
        own = Placed(mine.place, actor, [halves(mine.net_halves), mine.win_points], everywhere)
        own_words = _points_words("ranking.own", own)
    rows = lines(_points_words("ranking.row", leader) for leader in leaders)
    where = say("ranking.everywhere" if everywhere else "ranking.here")
    below = lines([own_words, why_unnamed])
    phrase = say("ranking", where=where, rows=rows, own=below) if best else say("rankingEmpty")

    columns = [Column(say(f"ranking.column.{name}"), "number") for name in ("net", "points")]
    table = leaderboard_rows(columns, leaders, actor, own)
    return _answer(
        phrase, say("ranking.page.points"), table, Text(why_unnamed if own else below, "small")
    )


def _without_strangers_names(scope: Scope, leaders: list[Placed]) -> list[Placed]:
    """Takes the ids of other communities' players out, so that no surface can name them."""
    ids = [leader.player for leader in leaders if leader.player]
    named = {scope.account, *sql.named_in(scope.batch.flush(), scope.community_id, ids)}
    return [each if each.player in named else each._replace(player=None) for each in leaders]


def _points_words(key: str, placed: Placed) -> Phrase:
    net, won = placed.cells
    user = Titled(placed.player, placed.account)
    return say(key, place=placed.place or "", user=user, points=won, net=net)
