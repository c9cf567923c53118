"""Imports other bots' balances, and exports ours."""
