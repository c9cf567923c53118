"""What the fork server loads and works out once, so that the programs forked from it need not."""

import gc
from importlib import import_module

from upcard.engine import Chance
from upcard.engine.platforms import LOCAL
from upcard.features.registry import FEATURES
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.rules.options import Rules
from upcard.games.registry import GAMES
from upcard.runtime.services import Services, real_time
from upcard.surfaces.discord.outbound.layout import warm_up

for module in (
    "alembic.command",
    "psycopg",
    "sqlalchemy.dialects.sqlite",
    "tests.support.faults",
    "upcard.cli.serve",
    "upcard.surfaces.discord.connection",
    "upcard.surfaces.terminal.session",
):
    import_module(module)

services = Services(GAMES, FEATURES, real_time, Chance(), None)
services.schema.load(LOCAL, "{}")
for feature in FEATURES:
    feature.part("page")
warm_up()
house_edge(Rules())
gc.freeze()
