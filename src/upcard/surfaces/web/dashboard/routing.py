"""Adds the dashboard to the web application."""

from aiohttp import web

from upcard.config import Config
from upcard.surfaces.supervisor import Supervisor
from upcard.surfaces.web.dashboard.context import CONFIG, SUPERVISOR
from upcard.surfaces.web.dashboard.forms import answering_forms
from upcard.surfaces.web.dashboard.navigation import page_modules
from upcard.surfaces.web.dashboard.pages.restore import RESTORER
from upcard.transfer.restore.restorer import Restorer


def add_dashboard(
    app: web.Application, config: Config, supervisor: Supervisor | None, restorer: Restorer | None
) -> None:
    app[CONFIG], app[SUPERVISOR] = config, supervisor or Supervisor({})
    app[RESTORER] = restorer or Restorer(config)
    app.middlewares.append(answering_forms())
    for module in page_modules():
        app.add_routes(module.routes)
        if attach := getattr(module, "attach", None):
            attach(app)
