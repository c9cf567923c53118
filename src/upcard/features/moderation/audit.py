"""Answers `audit`, and words its lines for the dashboard and `logChannel` too."""

from upcard.engine import Refusal, Step
from upcard.engine.platforms import bare_id, platform_of
from upcard.engine.screen import Column, Page, Row, Rows
from upcard.engine.settings import plain_choice, plain_name
from upcard.features.moderation import audit_sql, named_channels
from upcard.features.moderation.blocks import length_words
from upcard.features.moderation.history import ago, who
from upcard.features.moderation.named_channels import Titles
from upcard.runtime import private_replies
from upcard.runtime.scope import Scope
from upcard.store import communities
from upcard.store.audit import AuditRow
from upcard.text.cleaning import excerpt, name_key
from upcard.text.phrases import Number, Phrase, Value, lines, listing, say

IN_A_MESSAGE, IN_A_QUEUED_MESSAGE, ON_A_PAGE = 10, 4, 50


def audit(scope: Scope, _: str) -> Step:
    if detour := private_replies.by_a_button(scope, "audit", ""):
        return detour
    found = audit_sql.latest(scope.batch.flush(), scope.community_id, ON_A_PAGE)
    shown = found[: IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else IN_A_MESSAGE]
    titles = named_channels.titles_in(scope)
    rows = [
        say("audit.row", when=ago(scope, row.at), what=describe(row, 40, titles)) for row in shown
    ]
    phrase = say("audit", rows=lines(rows) if rows else say("history.nothing"))
    table = Rows(
        [Column(say("history.when")), Column(say("audit.what"))],
        [Row([ago(scope, row.at), describe(row, titles=titles)]) for row in found],
    )
    return private_replies.answer(phrase, Page(say("audit.title"), [table]))


def describe(row: AuditRow, longest: int = 400, titles: Titles | None = None) -> Phrase:
    """Says who did what. Each action's line is the word `audit.<action>`."""
    old, new = (excerpt(text or "", longest) for text in (row.old_value, row.new_value))
    values: dict[str, Value] = {"subject": excerpt(row.subject or "", 60), "old": old, "new": new}
    if row.action == "grant":
        before, after = int(row.old_value or 0), int(row.new_value or 0)
        values |= {"amount": Number(after - before, signed=True), "new": after}
    elif row.action == "block":
        values["time"] = length_words(row.new_value)
    elif row.action == "setting" and named_channels.has_mentions(setting := row.subject or ""):
        values["old"] = _mentions(setting, row.old_value, longest, titles or {})
        values["new"] = _mentions(setting, row.new_value, longest, titles or {})
    elif row.action == "setting":
        values |= {"old": plain_choice(old), "new": plain_choice(new)}
    if row.action == "setting":
        values["subject"] = plain_name(row.subject or "")
    elif row.action in ("kick", "cancel"):
        values["subject"] = say(f"{row.subject}.title")
    return say(f"audit.{row.action}", actor=who(row.actor), target=who(row.target), **values)


def _mentions(setting: str, stored: str | None, longest: int, titles: Titles) -> Value:
    """Returns a stored value of channels or a role, cut short between two of them."""
    named, most = (stored or "").split(", "), longest // 20
    shown = [excerpt(each, longest) for each in named[:most]]
    return listing([*named_channels.mention_all(setting, shown, titles), "…" * (len(named) > most)])


def log_channel_named(scope: Scope, typed: str) -> str:
    """Returns the id of the channel with that name. It refuses any of another community."""
    places = scope.request.places if scope.request else ()
    known = communities.channels_of(scope.batch.flush(), scope.community_id)
    titles = {each.id: each.title for each in known}
    wanted = name_key(typed).strip("<#>")
    found = [places[0].channel] if places else [scope.channel_id] * (wanted == "here")
    if not found:  # a category is no place, but its refusal can say what it is
        named_channels.refuse_fault(scope, wanted, "log")
    found = found or [
        id for id, name in titles.items() if wanted in (bare_id(id), name_key(name or ""))
    ]
    found = [id for id in found if platform_of(id).has_channels]
    if len(found) != 1:
        raise Refusal("badSetting", problem=say("problem.logChannel", name=excerpt(typed)))
    return bare_id(found[0])
