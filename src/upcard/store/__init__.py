"""Stores everything that lasts. It knows no game's rules, and serves both databases alike."""
