"""Lets friends in: the host's choice, the guests' own listener, and the tunnel to it."""
