"""Plays on Discord, with slash commands, buttons and typed commands, and one message a table."""
