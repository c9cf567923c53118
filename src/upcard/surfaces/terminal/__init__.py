"""Runs `upcard play`: one channel of the community `local`, in a terminal or through a pipe."""
