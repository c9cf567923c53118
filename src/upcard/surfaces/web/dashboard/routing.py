"""Adds the dashboard to the web application: its own pages, the features' and the platforms'."""

from collections.abc import Iterable
from functools import partial
from types import ModuleType

from aiohttp import web

from upcard.config import Config
from upcard.features.backups.restore.restorer import Restorer
from upcard.features.backups.restore_page import RESTORER
from upcard.pages import rendering
from upcard.pages.context import DASHBOARD, Dashboard
from upcard.pages.forms import answering_forms
from upcard.pages.navigation import Menu
from upcard.pages.platform_lookups import LOOKUPS, PlatformLookups
from upcard.runtime.feature import Feature
from upcard.surfaces.registry import CONNECTORS, login_of, unfit_channels
from upcard.surfaces.supervisor import SUPERVISOR, Supervisor
from upcard.surfaces.web.dashboard import (
    checklist,
    communities,
    connections,
    doctor_page,
    overview,
    rooms_page,
    stream_page,
)
from upcard.surfaces.web.sharing import page as sharing_page
from upcard.surfaces.web.site import SITE

_OWN_PAGES = (checklist, communities, connections, doctor_page, overview, rooms_page, stream_page)


def page_modules(features: Iterable[Feature]) -> list[ModuleType]:
    """Returns the modules that have `routes`, and perhaps a `MENU` and `attach(app)`."""
    theirs = (feature.part("page") for feature in features)
    return [*_OWN_PAGES, sharing_page, *(each.page for each in CONNECTORS), *filter(None, theirs)]


def add_dashboard(
    app: web.Application, config: Config, supervisor: Supervisor | None, restorer: Restorer | None
) -> None:
    site = app[SITE]
    modules = page_modules(site.runtime.services.features)
    menu = Menu(entry for module in modules for entry in getattr(module, "MENU", ()))
    app[DASHBOARD] = Dashboard(site.runtime, config, site.statuses, menu)
    app[SUPERVISOR] = supervisor or Supervisor({})
    app[LOOKUPS] = PlatformLookups(partial(login_of, config), partial(unfit_channels, config))
    app[RESTORER] = restorer or Restorer(config)
    app.middlewares.append(answering_forms())
    for module in modules:
        app.add_routes(module.routes)
        rendering.add_templates(module)
        if attach := getattr(module, "attach", None):
            attach(app)
