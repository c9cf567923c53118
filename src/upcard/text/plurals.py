"""Chooses among a counted line's forms, by the language's rules in Unicode's CLDR.

English has `KEY.one` and `KEY.other`, and a phrase names the one that English would use. Another
language adds the forms that it needs, such as `KEY.few` and `KEY.many`. `words.js` chooses alike.
"""

from collections.abc import Mapping

from upcard.text.conventions import DEFAULT_LANGUAGE, babel_locale

FORMS = ("zero", "one", "two", "few", "many", "other")
RULES = "language.plurals"  # an optional line, naming the language whose rules to follow instead
_ALSO_ONE = "alsoOne"  # the form `one` where it can stand for another number, as for Russian's 21


def plural_forms(language: str) -> tuple[str, ...]:
    """Returns the forms that a language has, in their usual order."""
    tags = babel_locale(language).plural_form.tags
    return tuple(form for form in FORMS if form in tags or form == "other")


def implied_forms(own: Mapping[str, str], english: Mapping[str, str]) -> dict[str, str]:
    """Returns the forms that follow from a language's own lines, so that English fills no gap."""
    implied = {}
    for key in (each.removesuffix(".one") for each in english if each.endswith(".one")):
        other = f"{key}.other" if f"{key}.other" in english else key
        if other not in english:
            continue
        if (one := own.get(f"{key}.one")) is None:
            if other in own:
                implied[f"{key}.one"] = own[other]
        elif "$count" in one.replace("{", "") or "$count" not in english[other]:
            implied[f"{key}.{_ALSO_ONE}"] = one
    return implied


def form_for(key: str, count: float, language: str, texts: Mapping[str, str]) -> str | None:
    """Returns the key of the line for this count, or None where English's choice stands."""
    if language == DEFAULT_LANGUAGE or abs(count) == 1:
        return None
    form = babel_locale(texts.get(RULES, language)).plural_form(count)
    found = f"{key}.{_ALSO_ONE if form == 'one' else form}"
    return found if found in texts else None
