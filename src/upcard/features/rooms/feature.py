"""Declares this feature to the runtime."""

from upcard.runtime.feature import Feature

FEATURE = Feature(__name__)
