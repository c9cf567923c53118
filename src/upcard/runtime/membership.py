"""Makes channels and people known, and keeps their names current."""

import json
from collections.abc import Iterable
from datetime import timedelta

from upcard.runtime.apply_step import apply_step, set_aside
from upcard.runtime.batch import Batch
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Person, Place, Request
from upcard.runtime.scope import Scope
from upcard.runtime.waiting_balances import hand_over
from upcard.store import communities, joining, people
from upcard.store.changes import Changes, Channel, Member, Player
from upcard.store.schema import stamp
from upcard.text.cleaning import clean_name, name_key
from upcard.text.voice import DEFAULT_LANGUAGE

RECENTLY = timedelta(minutes=10)  # for how long someone who talked or played counts as present


def enter(batch: Batch, place: Place, request: Request | None = None) -> Scope:
    """The scope of an action in this channel, which is made if it is new."""
    language = None
    if batch.channels.get(place.channel) is None:
        overlay = communities.new_overlay()
        community = batch.real_community(place.community)
        joined = len(joining.places_of(batch.flush(), community)) > 1
        language = _first_language(batch, place, community)
        new = Channel(
            id=place.channel,
            community=community,
            overlay_token=overlay["overlay_token"],
            overlay_digest=overlay["overlay_digest"],
            active_at=stamp(batch.now),
            home=place.community if joined else None,
        )
        batch.stage(Changes(channels={(new.id,): new}))
    scope = Scope(batch, place.channel, request, set_aside)
    if language and scope.community.settings == "{}":
        version = communities.next_settings_version(batch.flush())
        stored = {"settings": json.dumps({"language": language}), "settings_version": version}
        apply_step(scope, (None, FeatureStep(community=stored)))
    if title := _new_title(place.channel_title, scope.channel.title):
        apply_step(scope, (None, FeatureStep(channel={"title": title})))
    at_home = scope.community_id == place.community
    if at_home and (title := _new_title(place.community_title, scope.community.title)):
        apply_step(scope, (None, FeatureStep(community={"title": title})))
    for named in request.places if request else ():
        enter(batch, named)
    return scope


def _first_language(batch: Batch, place: Place, community: str) -> str | None:
    """Returns the language to store for a community that has no channel yet, if not the default."""
    language = place.language or batch.services.host_language
    if language in (None, DEFAULT_LANGUAGE) or communities.channels_of(batch.flush(), community):
        return None
    return language


def _new_title(given: str | None, stored: str | None) -> str | None:
    title = clean_name(given) if given and given != stored else stored
    return title if title != stored else None


def admit(
    scope: Scope,
    people: Iterable[Person],
    *,
    lines: int,
    chatted: bool,
    only_talking: bool,
    plays: bool = True,
) -> None:
    """Makes each a member, with today's names and, where chips are on, a wallet.

    Someone who is `only_talking`, or never `plays`, is left out of the ranking by chips.
    """
    chosen, changes, without_wallet = scope.settings.community, Changes(), []
    for person in people:
        member = _with_names(scope, changes, person, only_talking=only_talking)
        key = (member.player, member.community)
        if person.bot or member.bot:
            changes.members[key] = member.replace(bot=True, chatted=False)
            continue
        looks_on = only_talking or not plays
        talker = looks_on and (member.talker or scope.member(member.player) is None)
        if home := scope.channel.home:
            member = member.replace(home=_home_after_playing(scope, member, home))
        changes.members[key] = member.replace(active_at=scope.batch.at, talker=talker or None)
        if chosen.chips and member.chips is None:
            without_wallet.append(member.player)
    channel = scope.channel
    changes.channels[channel.id,] = channel.replace(lines_heard=channel.lines_heard + lines)
    if chatted and (reward := scope.services.talk_reward) and reward.is_on(scope.settings):
        reward.note(scope, changes)
    scope.batch.stage(changes)
    if without_wallet:
        apply_step(scope, (None, FeatureStep(wallets=without_wallet)))


def _home_after_playing(scope: Scope, member: Member, place: str) -> str | None:
    """Returns a member's home once they have played in this place of a joined community."""
    never_here = scope.member(member.player) is None or (member.emptied and not member.active_at)
    if never_here and not member.home:
        return place
    return member.home if (member.home or member.community) == place else joining.SEVERAL


def _with_names(scope: Scope, changes: Changes, person: Person, *, only_talking: bool) -> Member:
    account, shown = person.cleaned_name()[:2]
    player = scope.batch.players.get(person.id)
    id = scope.batch.player_of(person.id)
    # Someone who asked to be forgotten stays so until they play again.
    stays_forgotten = player and player.name is None and only_talking
    renamed = player and player.name != account and not stays_forgotten
    if renamed or scope.member(id) is None:
        _claim_waiting_balance(scope, person)
    member = scope.member(id) or Member(id, scope.community_id)
    if stays_forgotten:
        return member
    hidden = bool(person.bot or (player and player.hidden))
    if player is None or (player.name, player.hidden) != (account, hidden):
        known = player or Player(person.id, scope.platform.name, None, None)
        named = known.replace(name=account, name_key=name_key(account), hidden=hidden)
        changes.players[person.id,] = named
    nickname, in_use = shown if shown != account else None, person.id if person.id != id else None
    if (member.nickname, member.account) == (nickname, in_use):
        return member
    key = nickname and name_key(nickname)
    return member.replace(nickname=nickname, nickname_key=key, account=in_use)


def _claim_waiting_balance(scope: Scope, person: Person) -> None:
    """Gives them whatever an import left waiting under their name."""
    if not people.may_claim_by_name(person.id):
        return
    batch, (account, shown) = scope.batch, person.cleaned_name()[:2]
    names = [account] if scope.platform.free_nicknames else [account, shown]
    waiting = people.waiting_under(
        batch.transaction, scope.community_id, scope.platform.name, names
    )
    if waiting is None:
        return
    if batch.players.get(person.id) is None:
        new = Player(person.id, scope.platform.name, account, name_key(account))
        batch.stage(Changes(players={(person.id,): new}))
    hand_over(scope, waiting, person.id)
