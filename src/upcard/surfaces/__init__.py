"""Where people play. A surface turns messages and clicks into requests, and shows updates."""
