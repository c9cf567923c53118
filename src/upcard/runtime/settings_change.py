"""Changes a community's settings, and lets the features and games follow."""

from collections.abc import Mapping

from upcard.engine import AuditEntry, Reconfigured, Refusal, Reply
from upcard.engine.platforms import platform_of
from upcard.engine.settings import BadSetting, Settings, plain_choice, plain_name
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import communities
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Value, say
from upcard.text.typed_words import fold, words_for


def show_setting(scope: Scope, settings: Settings, name: str) -> Value:
    """Returns a setting's value as a reply shows it."""
    rules = (feature.setting_rules for feature in scope.services.features)
    shown = (each.show(scope, settings, name) for each in rules if each.show)
    if scope.services.schema.find(name).kind == "choice":
        return plain_choice(settings.values[name])
    return next(filter(None, shown), None) or settings.shown(name)


def name_for_asker(scope: Scope, name: str) -> Value:
    """Returns a setting's own name only to the host, or to someone who has just typed it."""
    if name == "chips":  # "chips is now on" would not be English
        return say("setting.chips")
    request = scope.request
    typed = f"{request.text} {request.args}".lower() if request else ""
    return name if not scope.actor or name.lower() in typed else plain_name(name)


def change_settings(scope: Scope, changes: Mapping[str, str]) -> FeatureStep:
    """Returns the step that changes them all, or raises `Refusal` for the first bad value."""
    schema = scope.services.schema
    try:
        changes = {name: _resolved(scope, schema.find(name).name, v) for name, v in changes.items()}
        places = {name: _place_meant(scope, name) for name in changes}
        stored = schema.change(scope.platform, scope.community.settings, changes, scope.place_id)
    except BadSetting as bad:
        if bad.problem.key == "problem.value" and scope.actor:
            bad.problem.values["name"] = name_for_asker(scope, str(bad.problem.values["name"]))
        raise Refusal("badSetting", problem=bad.problem) from None
    after = schema.load(scope.platform, stored, scope.place_id)
    names = [schema.find(name).name for name in changes]
    for check in filter(None, (each.setting_rules.check for each in scope.services.features)):
        for name in names:
            check(scope, after, name)
    version = communities.next_settings_version(scope.batch.flush())
    step = FeatureStep(community={"settings": stored, "settings_version": version})
    for name, place in zip(names, places.values(), strict=True):
        was, now = (
            schema.load(platform_of(place), each, place)
            for each in (scope.community.settings, stored)
        )
        value = show_setting(scope, now, name)
        step.replies.append(
            Reply(say("settingSaved", name=name_for_asker(scope, name), value=value))
        )
        old, new = (str(each.shown(name)) for each in (was, now))
        if old != new:
            step.audit.append(AuditEntry("setting", None, name, old, new))
    for game in scope.services.games.values():
        response = game.decide(Reconfigured(names), scope.context(game, after))
        step.replies += response.replies
        step.game_steps.append((game, response))
    return step


def _place_meant(scope: Scope, name: str) -> str:
    """Returns the place that `name@place` names, or else this one."""
    setting, place = scope.services.schema.find(name), name.partition("@")[2]
    if place and not (setting.is_of_place and _is_ours(scope, place)):
        raise BadSetting(say("problem.unknownSetting", name=excerpt(name)))
    elsewhere = not setting.applies_on(scope.platform)
    if setting.is_of_place and elsewhere and scope.is_joined() and not place:
        raise BadSetting(say("problem.otherPlace", label=setting.label))
    return place or scope.place_id


def _is_ours(scope: Scope, place: str) -> bool:
    return scope.batch.real_community(place) == scope.community_id


def _resolved(scope: Scope, setting: str, typed: str) -> str:
    as_it_is = {
        *words_for("reset"),
        *words_for("nothing"),
        "",
        fold(str(scope.settings.shown(setting))),
    }
    readers = (each.setting_rules.read.get(setting) for each in scope.services.features)
    resolve = next(filter(None, readers), None)
    if resolve is None or fold(typed.strip()) in as_it_is:
        return typed
    return resolve(scope, typed.strip())
