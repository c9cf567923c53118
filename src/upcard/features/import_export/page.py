"""Lets the host upload a file, preview and import it, hand a balance over, and undo."""

from collections.abc import Mapping
from concurrent.futures import BrokenExecutor
from functools import partial
from urllib.parse import urlencode

from aiohttp import web
from msgspec.structs import replace

from upcard.features.import_export import places, runs, waiting_names
from upcard.features.import_export.file_import import import_file
from upcard.features.import_export.readers import MAX_MEGABYTES
from upcard.features.import_export.report import Report
from upcard.features.import_export.routing import ALL_OF_DISCORD
from upcard.features.import_export.source import LOCAL, ImportProblem, Question
from upcard.features.import_export.undo import Shortfall, shortfall_after, undo_import
from upcard.features.import_export.uploads import MAX_BYTES, Uploads, tidy_name
from upcard.pages import reports
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.status import Problem
from upcard.text.cleaning import clean, clean_name
from upcard.text.phrases import Value, counted, listing, say
from upcard.text.voice import Voice, locale

routes = web.RouteTableDef()
MENU = [MenuEntry("data", "data", 10, of_community=False)]

RUNS_SHOWN = 20
NAMES_SHOWN = 10
ROWS_SHOWN = 100  # of each kind that was skipped or adjusted
BOTS = (
    *("streamElements", "streamlabs", "firebot", "mixItUp", "phantomBot"),
    *("unbelievaBoat", "nadeko", "red", "blackjackBot", "setbot", "other"),
)
_FIELDS = ("upload", "name", "to", "column", "sheet", "only", "again", "confirmed")
_ON_A_PAGE = ".page"


@routes.get("/admin/data")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    Uploads(context.config.home).prune()
    titles = await _titles(context)
    search = clean_name(request.query.get("search", ""))
    return context.page(
        "data",
        search=search,
        waiting=await waiting_names.in_the_room(context.runtime, search, NAMES_SHOWN + 1),
        names_shown=NAMES_SHOWN,
        runs=await _latest(context),
        name_of=partial(_name, titles),
        bots=BOTS,
        max_bytes=MAX_BYTES,
        max_megabytes=MAX_MEGABYTES,
    )


@routes.post("/admin/data/upload")
async def upload(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    token, name = await Uploads(context.config.folder()).receive(request)
    return context.done("", go=_address(context, "/preview", upload=token, name=name))


@routes.get("/admin/data/preview")
async def preview(request: web.Request) -> web.Response:
    context, fields = await DashboardContext.open(request), _fields(request.query)
    titles = await _titles(context)
    report = problem = None
    try:
        candidates = [context.community.id, *(each.id for each in context.liveliest)]
        report = await _import(context, fields, [id for id in candidates if id in titles], True)
        fields.pop("confirmed", None)  # only the button that asks may send it
        fields["to"] = report.community or ""
    except ImportProblem as error:
        problem = error
    return context.page(
        "data",
        _voice(context),
        template="data_preview",
        fields=fields,
        report=report,
        problem=problem,
        question=problem if isinstance(problem, Question) else None,
        communities=titles,
        name_of=partial(_name, titles),
        rows_shown=ROWS_SHOWN,
    )


@routes.post("/admin/data/import")
async def confirm(request: web.Request) -> web.Response:
    context, fields = await DashboardContext.open(request), _fields(await form_in(request))
    voice = _voice(context)
    try:
        report = await _import(context, fields, [], False)
    except ImportProblem as error:
        raise Problem(voice.say(say("web.data.notImported", reason=error.phrase))) from None
    Uploads(context.config.home).discard(fields["upload"])
    titles = await _titles(context)
    outcomes = (report.outcome(each, _name(titles, each.community)) for each in report.taken)
    return context.done(listing(outcomes, " "), voice, go=_address(context))


@routes.post("/admin/data/cancel")
async def cancel(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    Uploads(context.config.home).discard(form.get("upload", ""))
    return context.done("", go=_address(context))


@routes.post("/admin/data/hand-over")
async def hand_over(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    waiting, account = (clean(form.get(name, "")) for name in ("waiting", "account"))
    update = await waiting_names.hand_over(context.runtime, waiting, account)
    if update.refused:
        raise Problem(update.replies[0].phrase)
    member = await reports.member(context.runtime, update.community, account)
    name: Value = (member and member.shown) or say("someone")
    chips = counted("import.chips", (member and member.chips) or 0)
    return context.done(say("web.data.handedOver", name=name, chips=chips), reload=True)


@routes.post("/admin/data/undo")
async def undo(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    asked = (form.get("place"), form.get("number"))
    latest = await context.runtime.read(runs.all_latest)
    run = next((each for each in latest if (each.community, str(each.number)) == asked), None)
    if run is None:
        raise Problem(say("import.notLatest"))
    url = context.config.database()
    try:
        await context.runtime.compute(partial(undo_import, url, run.community, run.number))
    except ImportProblem as error:
        raise Problem(error.phrase) from None
    kept = await context.runtime.read(
        lambda t: shortfall_after(t, runs.latest(t, run.community) or run)
    )
    if kept.chips:
        return context.done(say("undo.partly", file=run.file, chips=kept.chips), reload=True)
    return context.done(say("web.data.undone", file=run.file), reload=True)


async def _latest(context: DashboardContext) -> list[tuple[runs.Run, Shortfall]]:
    """Returns each community's latest import, with whatever undoing it could not take back."""
    return await context.runtime.read(
        lambda t: [(run, shortfall_after(t, run)) for run in runs.all_latest(t)[:RUNS_SHOWN]]
    )


async def _import(
    context: DashboardContext, fields: dict[str, str], candidates: list[str], dry_run: bool
) -> Report:
    """Imports the uploaded file in a worker process, so that play is not held up."""
    file = Uploads(context.config.home).find(fields.get("upload", ""))
    if file is None:
        raise ImportProblem(say("web.data.gone"))
    work = partial(
        import_file,
        context.config.database(),
        file,
        await _destination(context, fields.get("to")),
        candidates=candidates,
        name=tidy_name(fields.get("name", "")),
        column=fields.get("column"),
        sheet=fields.get("sheet"),
        only=fields.get("only"),
        again="again" in fields,
        confirmed="confirmed" in fields,
        dry_run=dry_run,
    )
    try:
        return await context.runtime.compute(work)
    except BrokenExecutor:
        raise ImportProblem(say("web.data.crashed")) from None


async def _destination(context: DashboardContext, asked: str | None) -> str | None:
    if asked and asked not in await _titles(context):
        raise ImportProblem(say("web.refused.community", name=tidy_name(asked)))
    return asked


def _fields(given: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name in _FIELDS if (text := clean(given.get(name, "")))}


async def _titles(context: DashboardContext) -> dict[str, str | None]:
    return await context.runtime.read(places.known)


def _name(titles: dict[str, str | None], community: str) -> Value:
    if community == ALL_OF_DISCORD:
        return say("import.allOfDiscord")
    return say("web.data.room") if community == LOCAL else titles.get(community) or community


def _voice(context: DashboardContext) -> Voice:
    """Gives the advice that suits a page, where the terminal's names an option."""
    texts = locale(context.voice.language).texts
    keys = (key for key in texts if key.startswith("import.") and key.endswith(_ON_A_PAGE))
    return replace(context.voice, rewritten={k.removesuffix(_ON_A_PAGE): texts[k] for k in keys})


def _address(context: DashboardContext, path: str = "", **query: str) -> str:
    return f"/admin/data{path}?{urlencode({'community': context.community.id, **query})}"
