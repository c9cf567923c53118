"""Twitch: chat is read over EventSub and written through Helix."""
