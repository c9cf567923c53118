"""Gives a streamer a page of big buttons, each of which is also an address."""
