"""Players, who belong to a platform, and their membership of each community.

These two tables are the only place where a name lasts.
"""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import (
    BindParameter,
    and_,
    bindparam,
    delete,
    exists,
    func,
    select,
    union,
    update,
)

from upcard.engine.platforms import bare_id, platform_of
from upcard.store import bulk
from upcard.store.core_rules import every_rule
from upcard.store.database import Transaction
from upcard.store.row_rules import Takeover
from upcard.store.schema import members, players
from upcard.text.cleaning import name_key
from upcard.text.names import name_keys

_WAITING, BROWSER = "?", "~"  # how such an id starts, after its platform
FOR_GOOD = 2**62  # as the end of a block
IN_GOOD_STANDING = and_(members.c.bot.is_(None), members.c.blocked_until.is_(None))


_HERE = members.c.community == bindparam("community")
_KEYS: BindParameter[Any] = bindparam("keys", expanding=True)
_PLAYER = func.coalesce(players.c.linked_to, players.c.id)
_CALLED = union(
    select(members.c.player).where(
        _HERE, members.c.player.in_(select(_PLAYER).where(players.c.name_key.in_(_KEYS)))
    ),
    select(members.c.player).where(_HERE, members.c.nickname_key.in_(_KEYS)),
)
_WAITING_UNDER = select(players.c.name_key, players.c.id).where(
    players.c.name_key.in_(_KEYS),
    players.c.platform.concat("") == bindparam("platform"),
    players.c.id.like(f"%:{_WAITING}%"),
    exists().where(_HERE, members.c.player == players.c.id),
)


def players_of(transaction: Transaction, accounts: Iterable[str]) -> dict[str, str]:
    """Returns the player that each account plays as, which is itself unless it is linked."""
    ids = list(accounts)
    found = bulk.get(transaction, players, ("id", "linked_to"), ("id",), [(id,) for id in ids])
    return {id: id for id in ids} | {id: player for id, player in found if player}


def called(transaction: Transaction, community: str, name: str) -> list[str]:
    """Returns the members with this account name or nickname, those still waiting included."""
    found = transaction.rows(_CALLED, community=community, keys=name_keys(name))
    return [row[0] for row in found]


def new_player(player: str, name: str | None) -> dict[str, Any]:
    return {
        "id": player,
        "platform": platform_of(player).name,
        "name": name,
        "name_key": name and name_key(name),
        "hidden": False,
        "net_halves": 0,
    }


def new_member(community: str, player: str) -> dict[str, Any]:
    return {
        "player": player,
        "community": community,
        "net_halves": 0,
        "chatted": False,
    }


def waiting_under(
    transaction: Transaction, community: str, platform: str, names: Sequence[str]
) -> str | None:
    """Returns the stand-in id that an import left under the first of these names that has one."""
    keys = [key for name in names for key in name_keys(name, exact=True)]
    found = dict(
        tuple(row)
        for row in transaction.rows(
            _WAITING_UNDER, community=community, platform=platform, keys=keys
        )
    )
    return next((found[key] for key in keys if key in found), None)


def waiting_id(community: str) -> str:
    """Makes a stand-in id, of one community, for someone who was imported by name alone."""
    return f"{platform_of(community).name}:{_WAITING}{secrets.token_hex(12)}"


def is_waiting(player: str) -> bool:
    return bare_id(player).startswith(_WAITING)


def may_claim_by_name(account: str) -> bool:
    """Tells whether an account may take a waiting balance just by having its name.

    A visitor to the room can type any name, so there the host hands a balance over.
    """
    return not bare_id(account).startswith(BROWSER)


def take_over(transaction: Transaction, takeover: Takeover) -> None:
    """Hands all that a waiting id holds to an account, whose player is not yet a member."""
    waiting, player, _ = takeover
    # Points that wait under a name count in no global ranking until now.
    transaction.run(
        update(players)
        .where(
            players.c.id == player, members.c.player == waiting, members.c.player != players.c.id
        )
        .where(members.c.win_points.is_not(None))
        .values(
            win_points=func.coalesce(players.c.win_points, 0) + members.c.win_points,
            net_halves=players.c.net_halves + members.c.net_halves,
        )
    )
    for rule in every_rule():
        rule.take_over(transaction, takeover)
    transaction.run(delete(players).where(players.c.id.in_(select(waiting))))
