"""Leaves a community's bots and blocked players out of its rankings."""

from typing import Any

from sqlalchemy import Column, ColumnElement, Select, exists, func, select

from upcard.store.schema import members

_LEFT_OUT = members.alias("left_out")
_IS_LEFT_OUT = _LEFT_OUT.c.bot.is_not(None) | _LEFT_OUT.c.blocked_until.is_not(None)


def ranked_in(community: ColumnElement[str], player: ColumnElement[str]) -> ColumnElement[bool]:
    """Returns the condition that the player is neither a bot nor blocked there."""
    theirs = (_LEFT_OUT.c.community == community, _LEFT_OUT.c.player == player)
    return ~exists().where(*theirs, _IS_LEFT_OUT)


def count_ranked(
    player: Column[Any], community: ColumnElement[str], *conditions: ColumnElement[bool]
) -> Select[Any]:
    """Returns a query that counts the rows of `player`'s table that are ranked in the community.

    It counts all of them in their index and takes off the few who are left out, which is some
    forty times quicker than looking up the standing of each.
    """
    everyone = select(func.count()).select_from(player.table).where(*conditions)
    left_out = select(func.count()).where(
        _LEFT_OUT.c.community == community,
        _IS_LEFT_OUT,
        exists().where(player == _LEFT_OUT.c.player, *conditions),
    )
    return select(everyone.scalar_subquery() - left_out.scalar_subquery())
