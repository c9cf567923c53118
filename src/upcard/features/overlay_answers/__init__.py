"""Lets the overlay answer for a chat in which the bot may write little, or nothing."""
