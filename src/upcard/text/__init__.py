"""Reads what people type, and words what the bot says."""
