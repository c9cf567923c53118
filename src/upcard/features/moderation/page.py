"""Lists a moderator's pages: each player's history, the audit, blocks and gifts."""

from upcard.features.moderation import audit_page, blocks_page, gifts_page, player_page
from upcard.pages.navigation import MenuEntry

routes = [*player_page.routes, *audit_page.routes, *blocks_page.routes, *gifts_page.routes]
MENU = [
    MenuEntry("audit", "players", 30),
    MenuEntry("blocked", "players", 20),
    MenuEntry("gifts", "chips", 20),
]
