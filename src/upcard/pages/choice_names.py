"""Names the choices of a setting, for the dashboard and the room's menu."""

from upcard.engine.settings import Setting
from upcard.text.voice import Voice, locale


def choice_name(voice: Voice, setting: Setting, choice: str) -> str:
    if setting.name == "language":
        return locale(choice).texts["language.name"]
    return locale(voice.language).texts.get(f"web.choice.{choice}", choice)
