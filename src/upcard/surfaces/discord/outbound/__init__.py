"""Sends the runtime's updates to Discord. Every update starts in `outbox.py`."""
