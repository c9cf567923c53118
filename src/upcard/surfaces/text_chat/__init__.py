"""Plays in any rate-limited text chat. A platform starts from `contract.py` and `chat.py`."""
