"""What other programs hear of the shop."""

from tests.joining.test_api_events import key_for
from upcard.features.api import event_log, keys


def test_a_purchase_is_an_event(chat):
    table = chat()
    table.say("ida", "!chips")
    digest = keys.digest_of(key_for(table))
    table.say("ida", "!buy waves")
    look = table.runtime.look(lambda b: event_log.read(b, keys.find(b.transaction, digest), 0))
    (event,) = table.run(look)
    expected = {"type": "purchase", "name": "ida", "item": "Waves", "price": 100}
    assert {key: event[key] for key in expected} == expected
