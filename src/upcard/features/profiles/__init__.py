"""Counts what each player has done, awards badges, and shows it all in `profile`."""
