"""Words a picture's labels. Its font has only some scripts, so the others give way to English."""

from unicodedata import name

from upcard.text.phrases import Value
from upcard.text.voice import DEFAULT_LANGUAGE, Voice

_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MASCULINE", "FEMININE", "MODIFIER")  # and º, ª, ʼ


def say_in_picture(voice: Voice, value: Value) -> str:
    said = voice.say(value)
    if all(name(each, "").startswith(_SCRIPTS) for each in said if each.isalpha()):
        return said
    return voice.for_reader(DEFAULT_LANGUAGE).say(value)
