"""Declares this feature to the runtime. Its page is the web surface's, beside the overlay."""

from upcard.runtime.feature import Feature

FEATURE = Feature(__name__)
