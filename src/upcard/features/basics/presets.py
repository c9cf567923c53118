"""Lists the ways in which a place can be used, each as a few settings.

A preset's name and description are the words `web.use.<name>` and `web.use.<name>.help`.
"""

from collections.abc import Collection

from upcard.engine.settings import Settings

Preset = dict[str, bool | int | str]

# Every preset sets all of these, so that choosing another leaves nothing of the last.
_USUAL: Preset = {
    "chips": True,
    "maxPlayers": 1,
    "turnTimeoutSec": 30,
    "cooldownSec": 0,
    "breaksOnly": False,
}

PRESETS: dict[str, Preset] = {
    "breaks": _USUAL | {"turnTimeoutSec": 45, "breaksOnly": True},
    "casino": _USUAL,
    "friends": _USUAL | {"maxPlayers": 6, "turnTimeoutSec": 60},
    "noBetting": _USUAL | {"chips": False},
}


def presets_for(settings: Settings) -> dict[str, Preset]:
    """Returns the presets without the settings of any game that is not installed."""
    return {
        name: {setting: value for setting, value in preset.items() if setting in settings.values}
        for name, preset in PRESETS.items()
    }


def is_decided(chosen: Collection[str]) -> bool:
    """Tells whether a host who has chosen these settings has answered, by a preset or by hand."""
    return not _USUAL.keys().isdisjoint(chosen)


def in_force(settings: Settings) -> str | None:
    """Returns the name of the preset that these settings match, if there is one."""
    presets = presets_for(settings).items()
    return next((name for name, each in presets if each.items() <= settings.values.items()), None)
