"""Answers a moderator's `config`, `message` and `overlay`."""

import json
import re

from upcard.engine import AuditEntry, Refusal, Reply, Step
from upcard.engine.commands import narrow
from upcard.engine.screen import Screen, Text
from upcard.engine.settings import BadSetting
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.runtime.settings_change import change_settings, name_for_asker, show_setting
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Phrase, Value, lines, listing, say
from upcard.text.typed_words import fold, words_for
from upcard.text.voice import MAX_MESSAGE, Message, Voice, locale, unknown_placeholders

_LONGEST_LABEL = 10  # in words


def config(scope: Scope, args: str) -> Step:
    if not args or args.lower() == "names":
        return _all_settings(scope, by_name=bool(args))
    args = _label_to_name(scope, args)
    name, *value = re.split(r" ?[=＝] ?|:? ", args, maxsplit=1)
    name = narrow(name)
    if value and value[0]:
        return change_settings(scope, {name: value[0]})
    try:
        setting = scope.services.schema.find(name)
    except BadSetting as bad:
        raise Refusal("badSetting", problem=bad.problem) from None
    return _tell(
        "setting",
        name=name_for_asker(scope, setting.name),
        value=show_setting(scope, scope.settings, setting.name),
        label=setting.label,
        help=setting.help,
        allowed=setting.allowed,
    )


def _label_to_name(scope: Scope, args: str) -> str:
    """Turns `smallest bet 50` into `minBet 50`. Of the labels that fit, the longest counts."""
    voice, words = Voice(scope.settings.community.language), args.split(" ")
    names = {fold(voice.say(each.label)): each.name for each in scope.services.schema.settings}
    for count in range(min(len(words), _LONGEST_LABEL), 0, -1):
        if name := names.get(fold(" ".join(words[:count])).rstrip(":")):
            return " ".join([name, *words[count:]])
    return args


def _tell(key: str, /, **values: Value) -> Step:
    return Step(replies=[Reply(Phrase(key, values), personal=True)])


def _all_settings(scope: Scope, *, by_name: bool) -> Step:
    groups: dict[str, list[Phrase]] = {}
    for setting in scope.services.schema.on(scope.platform):
        value = show_setting(scope, scope.settings, setting.name)
        key, name = ("config.named", setting.name) if by_name else ("config.pair", setting.label)
        pair = say(key, name=name, value=value)
        groups.setdefault(setting.group, []).append(pair)
    rows = (
        say("config.group", group=say(f"{group}.title"), pairs=listing(pairs, " · "))
        for group, pairs in groups.items()
    )
    step = _tell("settings", rows=lines(rows))
    outlooks = (
        game.settings_summary for game in scope.services.games.values() if game.settings_summary
    )
    step.slow_reply = next(
        (settings_summary(scope.settings) for settings_summary in outlooks), None
    )
    return step


def message(scope: Scope, args: str) -> Step:
    lines_of = locale(scope.settings.community.language)
    key, _, text = args.partition(" ")
    if not key:
        keys = [] if scope.platform.queues_replies else sorted(lines_of.messages)
        return _tell("messageKeys", keys=listing(keys))
    found = lines_of.find_message(narrow(key))
    if found is None:
        raise Refusal("badSetting", problem=say("problem.unknownMessage", name=excerpt(key)))

    rewritten = json.loads(scope.community.messages)
    current = rewritten.get(found.key, found.text)
    if not text:
        placeholders = _placeholders(found)
        return _tell(
            "message", key=found.key, label=found.label, text=current, placeholders=placeholders
        )
    if fold(text) in words_for("reset") or text == found.text:
        rewritten.pop(found.key, None)
    else:
        _check_message(found, text)
        rewritten[found.key] = text
    saved = rewritten.get(found.key, found.text)
    step = FeatureStep(community={"messages": json.dumps(rewritten, sort_keys=True)})
    step.replies.append(Reply(say("messageSaved", key=found.key, text=saved), personal=True))
    if saved != current:
        step.audit.append(AuditEntry("message", None, found.key, current, saved))
    return step


def _placeholders(found: Message) -> Value:
    return listing((f"${name}" for name in found.placeholders), " ")


def _check_message(found: Message, text: str) -> None:
    if len(text) > MAX_MESSAGE:
        raise Refusal("badSetting", problem=say("problem.messageLength", max=MAX_MESSAGE))
    if unknown := unknown_placeholders(found, text):
        name = f"${excerpt(unknown[0])}"
        problem = say("problem.placeholder", name=name, placeholders=_placeholders(found))
        raise Refusal("badSetting", problem=problem)


def overlay(scope: Scope, _: str) -> Step:
    if scope.platform.queues_replies or not scope.services.public_url:
        return _tell("overlayOnDashboard")
    link = f"{scope.services.public_url}/overlay/{scope.channel.overlay_token}"
    screen = Screen([Text(say("overlay.link")), Text(link)])
    return Step(replies=[Reply(say("overlay"), screen, secret=True, personal=True)])
