"""Sends one chat message through Helix, and reads what became of it."""

from upcard.runtime import metrics
from upcard.surfaces.text_chat.contract import Cause, ChatChannel, Failure
from upcard.surfaces.twitch.account import BotAccount
from upcard.surfaces.twitch.calls import TwitchUnavailable, quoted
from upcard.text.phrases import say

_MAKE_MODERATOR = say("twitch.advice.moderator")
_UNBAN = say("twitch.advice.unban")

# Every code in the API reference's Send Chat Message.
DROP_CODES = {
    "channel_settings": (Cause.WORDS, say("twitch.advice.blockedTerm")),
    "msg_bad_characters": (Cause.WORDS, say("twitch.advice.rewrite")),
    "unique_mode": (Cause.REPEAT, _MAKE_MODERATOR),
    "msg_duplicate": (Cause.REPEAT, say("twitch.advice.ownAccount")),
    "automod_held": (Cause.HELD, say("twitch.advice.automod")),
    "msg_rejected": (Cause.UNKNOWN, _MAKE_MODERATOR),
    "slow_mode": (Cause.SLOW_MODE, _MAKE_MODERATOR),
    "emote_only_mode": (Cause.CHAT, _MAKE_MODERATOR),
    "followers_only_mode": (Cause.CHAT, _MAKE_MODERATOR),
    "subs_only_mode": (Cause.CHAT, _MAKE_MODERATOR),
    "verified_account": (Cause.CHAT, say("twitch.advice.verifyEmail")),
    "verified_phone_number": (Cause.CHAT, say("twitch.advice.verifyPhone")),
    "user_banned": (Cause.CHAT, _UNBAN),
    "user_timed_out": (Cause.CHAT, say("twitch.advice.timeout")),
    "user_warned": (Cause.CHAT, say("twitch.advice.warning")),
    "banned_email_alias": (Cause.CHAT, say("twitch.advice.bannedAlias")),
    "banned_phone_alias": (Cause.CHAT, say("twitch.advice.bannedAlias")),
    "channel_suspended": (Cause.CHAT, say("twitch.advice.suspended")),
}
_STATUSES = {
    403: (Cause.CHAT, _UNBAN),
    422: DROP_CODES["msg_bad_characters"],
    429: (Cause.RATE, say("twitch.advice.ownAccount")),
}
_METRICS = dict.fromkeys((Cause.WORDS, Cause.REPEAT, Cause.HELD), "words") | {Cause.RATE: "rate"}


async def send_message(account: BotAccount, channel: ChatChannel, text: str) -> Failure | None:
    body = {"broadcaster_id": channel.id, "sender_id": account.id, "message": text}
    try:
        response = await account.helix("POST", "/chat/messages", json=body)
    except TwitchUnavailable as error:
        return Failure(Cause.SERVICE, error.text, error.advice)

    if response.ok:
        outcome = (response.body.get("data") or [{}])[0]
        if outcome.get("is_sent"):
            return None
        failure = dropped(outcome.get("drop_reason") or {})
    else:
        cause, advice = _STATUSES.get(response.status, (Cause.UNKNOWN, ""))
        failure = Failure(cause, response.reason, advice)
    metrics.PLATFORM_ERRORS.labels("twitch", _METRICS.get(failure.cause, "chat")).inc()
    return failure


def dropped(drop_reason: dict[str, str]) -> Failure:
    code = drop_reason.get("code") or "dropped"
    cause, advice = DROP_CODES.get(code, (Cause.UNKNOWN, _MAKE_MODERATOR))
    return Failure(cause, quoted(drop_reason.get("message") or code), advice)
