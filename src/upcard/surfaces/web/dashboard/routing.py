"""Adds the dashboard to the web application."""

from aiohttp import web

from upcard.config import Config
from upcard.features.backups.restore.restorer import Restorer
from upcard.features.backups.restore_page import RESTORER
from upcard.pages.context import CONFIG, SUPERVISOR
from upcard.pages.forms import answering_forms
from upcard.pages.navigation import page_modules
from upcard.surfaces.supervisor import Supervisor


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
