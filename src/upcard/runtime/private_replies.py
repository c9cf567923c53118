"""Makes answers that only the asker should see."""

from upcard.engine import Reply, Step
from upcard.engine.screen import Button, Buttons, Page, Screen, Text
from upcard.runtime.scope import Scope
from upcard.text.phrases import Phrase, Who, say


def by_a_button(scope: Scope, command: str, args: str) -> Step | None:
    """Offers a button for a typed command, where only a click can be answered in private."""
    request = scope.request
    typed_in_public = request and request.command is None and request.place.aliases
    if not (typed_in_public and scope.platform.answers_clicks_privately):
        return None
    phrase = say("askPrivately", user=Who(scope.actor), command=command)
    button = Button(say("button.privately"), command, args[:60], "primary")
    return Step(replies=[Reply(phrase, Screen([Text(phrase), Buttons((button,))]))])


def answer(phrase: Phrase, page: Page) -> Step:
    return Step(replies=[Reply(phrase, Screen.of_page(phrase, page), personal=True)])
