"""Importing another bot's file, and downloading exports and backups."""

from upcard.features.backups import downloads_page
from upcard.features.import_export import import_page
from upcard.pages.navigation import MenuEntry

routes = [*import_page.routes, *downloads_page.routes]
MENU = [MenuEntry("data", "data", 10), MenuEntry("downloads", "data", 20)]
