"""Lists a moderator's pages: each player's history, the audit, blocks and gifts."""

from upcard.features.moderation import audit_page, blocks_page, gifts_page, player_page
from upcard.pages.navigation import MenuEntry

routes = [*player_page.routes, *audit_page.routes, *blocks_page.routes, *gifts_page.routes]
MENU = [
    MenuEntry("audit", "community", 52),
    MenuEntry("blocked", "community", 54),
    MenuEntry("gifts", "community", 56),
]
