"""Plays in YouTube's and Kick's chats, through the host's own Streamer.bot."""
