"""Lists this feature's pages on the dashboard."""

from upcard.features.basics import messages_page, search_page, settings_page, use_page

routes = [*settings_page.routes, *use_page.routes, *messages_page.routes, *search_page.routes]
MENU = [*settings_page.MENU, *use_page.MENU, *messages_page.MENU]
