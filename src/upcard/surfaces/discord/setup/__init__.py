"""Sets the bot up: its token, its application, `upcard login` and `upcard doctor`."""
