"""Tells the runtime which language a new Discord community starts in."""

import discord
from msgspec.structs import replace

from upcard.runtime.messages import Place
from upcard.text.own_language import language_for


def with_language(place: Place, guild: discord.Guild | None, asker: str | None = None) -> Place:
    """Adds the server's language, or in a direct message that of the one who asks."""
    if guild is None:
        return replace(place, language=asker if ":dm-" in place.community else None)
    # Only a Community server can choose a language: the rest all say en-US.
    locale = guild.preferred_locale
    is_chosen = locale != discord.Locale.american_english or "COMMUNITY" in guild.features
    return replace(place, language=language_for(locale.value)) if is_chosen else place
