"""Runs each action: load, decide, write, and only then announce."""
