"""Shows what `upcard doctor` finds, and the process's recent warnings."""

import logging
from datetime import UTC, datetime

from aiohttp import web

from upcard.errors import Unavailable
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.status import Finding, Problem
from upcard.surfaces.doctor import PARTS, examine
from upcard.surfaces.supervisor import SUPERVISOR

routes = web.RouteTableDef()
MENU = [MenuEntry("doctor", "connections", 90, of_community=False)]


@routes.get("/admin/doctor")
async def show(request: web.Request) -> web.Response:
    context = await _open(request)
    # Only our own: nothing says that a library's hold no token.
    ours = [
        each
        for each in list(context.request.app[SUPERVISOR].warnings)
        if each.name.startswith("upcard")
    ]
    warnings = [(datetime.fromtimestamp(each.created, UTC), _finding(each)) for each in ours]
    return context.page("doctor", parts=PARTS, warnings=warnings[::-1])


@routes.get(f"/admin/doctor/{{part:{'|'.join(PARTS)}}}")
async def show_findings(request: web.Request) -> web.Response:
    context = await _open(request)
    findings = await examine(context.config, request.match_info["part"])
    return context.part("doctor-findings", findings=findings)


async def _open(request: web.Request) -> DashboardContext:
    try:
        return await DashboardContext.open(request)
    except Unavailable:
        return DashboardContext.without_database(request)


def _finding(record: logging.LogRecord) -> Finding:
    problem = getattr(record, "problem", None) or Problem(record.getMessage())
    is_error = record.levelno >= logging.ERROR
    return Finding("fault" if is_error else "note", problem.text, problem.advice)
