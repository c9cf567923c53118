"""Shows what moderators did, to filter and to download."""

import csv
import io
from datetime import UTC, date, datetime, time, timedelta

from aiohttp import web

from upcard.features.moderation import moderation_reports
from upcard.features.moderation.moderation_reports import AuditFilter, AuditLine
from upcard.pages.context import DashboardContext
from upcard.text.cleaning import clean_name, name_key
from upcard.text.phrases import say
from upcard.text.spreadsheet_cells import as_text
from upcard.text.voice import Voice, locale

routes = web.RouteTableDef()

ROWS_A_PAGE, ROWS_A_READ = 50, 500
FIELDS = ("who", "what", "whom", "since", "until")
COLUMNS = (
    *("time", "who", "who_id", "action", "whom", "whom_id"),
    *("subject", "old", "new", "description"),
)
_ACTION = "web.audit.action."


@routes.get("/admin/audit")
async def show(request: web.Request) -> web.Response:
    context, asked = await DashboardContext.open(request), _asked(request)
    voice, lines, wanted = context.voice, list[AuditLine](), _filter(context.voice, asked)
    if wanted:
        voice, lines = await moderation_reports.audit_lines(
            context.runtime, context.community, wanted, context.number("before"), ROWS_A_PAGE + 1
        )
    words = locale(voice.language).texts
    return context.page(
        "audit",
        voice,
        asked=asked,
        bad_date=wanted is None,
        actions={key.removeprefix(_ACTION): words[key] for key in words if key.startswith(_ACTION)},
        lines=lines[:ROWS_A_PAGE],
        has_more=len(lines) > ROWS_A_PAGE,
        is_first=not context.number("before"),
    )


@routes.get("/admin/audit.csv")
async def download(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    wanted = _filter(context.voice, _asked(request))
    if wanted is None:
        raise web.HTTPUnprocessableEntity(text=context.voice.say(say("web.audit.badDate")))
    out, before = io.StringIO(), None
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    while True:
        voice, lines = await moderation_reports.audit_lines(
            context.runtime, context.community, wanted, before, ROWS_A_READ
        )
        if not lines:
            break
        writer.writerows(_cells(voice, line) for line in lines)
        before = lines[-1].id
    name = f"upcard-audit-{context.runtime.services.clock():%Y-%m-%d}.csv"
    return web.Response(
        body=out.getvalue().encode("utf-8-sig"),  # the mark tells Excel that it is UTF-8
        content_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _cells(voice: Voice, line: AuditLine) -> list[str]:
    row = line.row
    cells = (
        *(line.at.isoformat(timespec="seconds"), line.actor, row.actor, row.action),
        *(line.target, row.target, row.subject, row.old_value, row.new_value, line.what),
    )
    return [as_text(voice.say(cell or "")) for cell in cells]


def _asked(request: web.Request) -> dict[str, str]:
    return {name: clean_name(request.query.get(name, "")) for name in FIELDS}


def _filter(voice: Voice, asked: dict[str, str]) -> AuditFilter | None:
    """Returns the filter that the form asks for, or None if a date cannot be read."""
    try:
        since, until = _midnight(asked["since"], 0), _midnight(asked["until"], 1)
    except (ValueError, OverflowError):
        return None
    who, host = name_key(asked["who"]), name_key(voice.say(say("history.host")))
    is_host = who in (host, *host.split(), "host")
    return AuditFilter(who, is_host, asked["what"], name_key(asked["whom"]), since, until)


def _midnight(day: str, days_later: int) -> datetime | None:
    if not day:
        return None
    return datetime.combine(date.fromisoformat(day), time(), UTC) + timedelta(days_later)
