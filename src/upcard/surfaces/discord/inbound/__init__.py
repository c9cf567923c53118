"""Turns Discord's clicks, slash commands and typed commands into requests."""
