"""Declares this feature to the runtime."""

from upcard.features.api import event_log, key_rules
from upcard.runtime.feature import Feature, Job

FEATURE = Feature(
    __name__,
    order=1,  # its rules go round every other feature's wrapper
    wrap=key_rules.wrap,
    store_news=event_log.store,
    jobs=(Job(60, event_log.prune),),
)
