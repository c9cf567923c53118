"""Imports balances and games from other bots' files, and exports upcard's own."""

from upcard.runtime.feature import Feature

FEATURE = Feature(__name__)
