"""Decides which community each row goes to, and says when that looks like a mistake."""

import re

from upcard.engine.platforms import platform_of
from upcard.features.import_export.source import (
    LOCAL,
    Entry,
    ImportProblem,
    PastGame,
    Source,
    at,
    detailed,
    first_few,
)
from upcard.text.cleaning import name_key
from upcard.text.phrases import Phrase, say

# In place of a community: scores that span all servers go to Discord's global ranking alone.
ALL_OF_DISCORD = "discord"


def names_communities(source: Source) -> bool:
    return bool(source.games) or source.snapshot or bool(source.entries[0].community)


def route_entries(source: Source, asked: str | None) -> dict[str, list[Entry]]:
    routed: dict[str, list[Entry]] = {}
    if names_communities(source):
        for entry in source.entries:
            routed.setdefault(entry.community, []).append(entry)
        if asked:
            routed = {asked: _one_of(source, routed, asked)}
    elif asked is None and source.entries[0].chips is None:
        routed = {ALL_OF_DISCORD: source.entries}
        source.remarks.warnings.append(say("import.note.allServers", use=_use("discord")))
    else:
        community = asked or LOCAL
        routed = {community: _fitted(source, source.entries, source.platform, community)}
    return {community: _distinct(source, entries) for community, entries in routed.items()}


def route_games(source: Source, asked: str | None) -> dict[str, list[PastGame]]:
    routed: dict[str, list[PastGame]] = {}
    for game in source.games:
        if asked in (None, game.server, LOCAL):
            routed.setdefault(asked or game.server, []).append(game)
        else:
            source.remarks.skip(say("import.skip.otherServer"), at("game", game.number))
    if not routed:
        servers = first_few(sorted({game.server for game in source.games}))
        raise ImportProblem(
            say("import.noGamesHere", community=asked or "", use=_use("file"), servers=servers)
        )
    if asked == LOCAL:
        source.remarks.warnings.append(say("import.note.gamesToLocal", use=_use("file")))
    return routed


def _use(platform: str) -> Phrase:
    """Tells the host how to choose a community on that platform."""
    return Phrase(f"import.use.{platform}")


def _one_of(source: Source, routed: dict[str, list[Entry]], asked: str) -> list[Entry]:
    if asked in routed:
        for entry in source.entries:
            if entry.community != asked:
                source.remarks.skip(say("import.skip.otherCommunity"), entry.where)
        return routed[asked]
    if len(routed) > 1:
        held = first_few(routed)
        raise ImportProblem(say("import.notHeld", community=asked, use=_use("file"), held=held))
    ((origin, entries),) = routed.items()
    if not source.snapshot and platform_of(origin) is platform_of(asked):
        source.remarks.warnings.append(say("import.note.otherServer", origin=origin))
    return _fitted(source, entries, platform_of(origin).name, asked)


def _fitted(source: Source, entries: list[Entry], origin: str | None, to: str) -> list[Entry]:
    """Fits the entries to the destination's platform, where a foreign id means nothing."""
    platform, warn = platform_of(to).name, source.remarks.warnings.append
    has_ids = any(entry.user_id for entry in entries)
    if origin == platform:
        return entries
    if origin is None and platform != LOCAL:
        if has_ids and platform == "discord":
            warn(say("import.note.shortIds", use=_use("twitch")))
        pattern = re.compile(platform_of(to).id_pattern)
        if odd := next(
            (e for e in entries if e.user_id and not pattern.fullmatch(e.user_id)), None
        ):
            whose = Phrase(f"import.platform.{platform}")
            raise ImportProblem(say("import.notTheirIds", where=odd.where, platform=whose))
        return entries

    if origin is None:
        warn(say("import.note.toLocal", twitch=_use("twitch"), discord=_use("discord")))
    elif has_ids and (LOCAL not in (origin, platform) or not any(e.name for e in entries)):
        whose = Phrase(f"import.platform.{origin}")
        raise ImportProblem(say("import.otherIds", platform=whose, community=to, use=_use(origin)))
    else:
        whose = Phrase(f"import.platform.{origin}")
        warn(say("import.note.byName", platform=whose, community=to, use=_use(origin)))
    for entry in entries:
        if not entry.name and origin:
            source.remarks.skip(say("import.skip.uselessId"), entry.where)
    return [
        entry._replace(user_id="", key=name_key(entry.name)) if entry.name else entry
        for entry in entries
        if entry.name or not origin
    ]


def _distinct(source: Source, entries: list[Entry]) -> list[Entry]:
    first: dict[tuple[str, str], Entry] = {}
    with_id = {} if source.snapshot else {e.key: e for e in entries if e.user_id and e.key}
    for entry in entries:
        if entry.user_id:
            earlier = first.setdefault((entry.user_id, ""), entry)
        else:
            earlier = with_id.get(entry.key) or first.setdefault(("", entry.key), entry)
        if earlier is entry:
            continue
        who = entry.name or entry.user_id
        if (earlier.chips, earlier.points) != (entry.chips, entry.points):
            values = say("import.twoAmounts", one=str(earlier.chips), other=str(entry.chips))
            if earlier.chips == entry.chips:
                values = say("import.twoScores")
            raise ImportProblem(
                say("import.twice", one=earlier.where, other=entry.where, name=who, values=values)
            )
        source.remarks.skip(say("import.skip.repeat"), detailed(entry.where, who))
    return list(first.values())
