"""Lists this feature's pages on the dashboard."""

from upcard.features.basics import messages_page, settings_page

routes = [*settings_page.routes, *messages_page.routes]
MENU = [*settings_page.MENU, *messages_page.MENU]
