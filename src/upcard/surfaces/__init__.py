"""Holds the surfaces, which turn players' messages and clicks into requests, and show updates."""
