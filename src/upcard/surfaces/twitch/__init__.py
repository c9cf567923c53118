"""Plays on Twitch, where chat is read over EventSub and written through Helix."""
