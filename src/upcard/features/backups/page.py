"""Lists the dashboard's pages for downloading and restoring."""

from upcard.features.backups import downloads_page, restore_page
from upcard.pages.navigation import MenuEntry

routes = [*downloads_page.routes, *restore_page.routes]
MENU = [MenuEntry("downloads", "data", 20, of_community=False)]
attach = restore_page.attach
