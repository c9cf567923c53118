"""Declares this feature to the runtime. It has only pages."""

from upcard.runtime.feature import Feature

FEATURE = Feature(__name__)
