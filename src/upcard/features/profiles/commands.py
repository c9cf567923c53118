"""Answers `profile` with one player's figures from every game. It stores nothing."""

from collections import Counter
from collections.abc import Iterator

from upcard.engine import Refusal, Step
from upcard.engine.badges import earned_badges
from upcard.engine.progress import Badge
from upcard.engine.screen import Figure
from upcard.features.champions import hall, week
from upcard.features.profiles import badges
from upcard.features.profiles.profile_reply import Profile
from upcard.features.rewards import daily, streaks
from upcard.runtime import arguments
from upcard.runtime.batch import voice_of
from upcard.runtime.scope import Scope
from upcard.store import points, wallets
from upcard.text.phrases import Who, halves, say
from upcard.text.typed_words import fold, words_for


def profile(scope: Scope, args: str) -> Step:
    emotes = scope.request.emotes if scope.request else ()
    name = " ".join(word for word in args.split() if word not in emotes)
    *before, last = name.split() or [""]
    if in_full := fold(last) in words_for("all") and not arguments.members_called(scope, name):
        name = " ".join(before)
    player = arguments.member_called(scope, name) if name else scope.actor
    if (member := scope.member(player)) and member.bot:
        raise Refusal("badTarget", problem=say("problem.bot", target=Who(player)))
    arguments.welcome(scope, player)

    figures, progress = list(_standings(scope, player)), dict[Badge, int]()
    for game, rules in week.games_of(scope):
        tallies = badges.stored(scope, game.name, player)
        if not tallies.complete:
            badges.recount(scope, game, player, tallies)
        if placed := week.standing(scope, game, player):
            figures.append(
                Figure(say(f"profile.week.{game.name}"), placed.cells[0], f"#{placed.place}")
            )
        figures += rules.figures(scope.context(game).lookup, player, tallies)
        if scope.settings.of(game.settings).enabled or earned_badges(rules.badges, tallies):
            progress |= {badge: tallies.of(badge.tally) for badge in rules.badges}
    best_run = streaks.stored(scope, player).of(streaks.RUN)
    if best_run:
        best = say("profile.best", best=best_run)
        figures.append(Figure(say("profile.dayRun"), streaks.days_running(scope, player), best))
    if best_run or (scope.settings.community.chips and scope.settings.community.daily_chips):
        progress |= dict.fromkeys(daily.BADGES, best_run)

    names = scope.batch.names(scope.community_id, [player])
    voice = voice_of(scope.settings, scope.community.messages, names)
    if scope.request and scope.request.in_private:
        voice = voice.for_reader(scope.request.language)
    titles = Counter(voice.say(title.name) for title in hall.titles(scope, player))
    whole = Profile(player, figures, progress, titles)
    if not scope.platform.queues_replies:
        return Step(replies=[whole.as_a_card(voice)])
    return Step(replies=[whole.in_one_message(voice) if in_full else whole.in_short(voice)])


def _standings(scope: Scope, player: str) -> Iterator[Figure]:
    transaction, community = scope.batch.flush(), scope.community_id
    if scope.settings.community.chips:
        chips = scope.balance(player)
        listed = (member := scope.member(player)) and not member.talker
        place = f"#{wallets.place(transaction, community, chips)}" if listed else ""
        yield Figure(say("profile.chips"), chips, place)
    rank = points.COMMUNITY.place(transaction, community, player)
    note = say("profile.net", place=rank.place, net=halves(rank.net_halves)) if rank else ""
    yield Figure(say("profile.points"), rank.win_points if rank else 0, note)
