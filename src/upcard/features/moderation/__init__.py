"""Gives moderators a player's history, the audit, blocks, and limits on gifts and channels."""
