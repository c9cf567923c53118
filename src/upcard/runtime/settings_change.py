"""Changes a community's settings, and lets the features and games follow."""

from collections.abc import Mapping

from upcard.engine import AuditEntry, Reconfigured, Refusal, Reply
from upcard.engine.settings import BadSetting, Settings, plain_choice, plain_name
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import communities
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
    schema, before = scope.services.schema, scope.settings
    try:
        changes = {name: _resolved(scope, schema.find(name).name, v) for name, v in changes.items()}
        stored = schema.change(scope.platform, scope.community.settings, changes)
    except BadSetting as bad:
        if bad.problem.key == "problem.value" and scope.actor:
            bad.problem.values["name"] = name_for_asker(scope, str(bad.problem.values["name"]))
        raise Refusal("badSetting", problem=bad.problem) from None
    after = schema.load(scope.platform, stored)
    names = [schema.find(name).name for name in changes]
    for check in filter(None, (each.setting_rules.check for each in scope.services.features)):
        for name in names:
            check(scope, after, name)
    version = communities.next_settings_version(scope.batch.flush())
    step = FeatureStep(community={"settings": stored, "settings_version": version})
    for name in names:
        value = show_setting(scope, after, name)
        step.replies.append(
            Reply(say("settingSaved", name=name_for_asker(scope, name), value=value))
        )
        old, new = (str(each.shown(name)) for each in (before, after))
        if old != new:
            step.audit.append(AuditEntry("setting", None, name, old, new))
    for game in scope.services.games.values():
        response = game.decide(Reconfigured(names), scope.context(game, after))
        step.replies += response.replies
        step.game_steps.append((game, response))
    return step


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
