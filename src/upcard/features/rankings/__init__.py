"""Shows who is ahead, by chips, Win Points or a game's own measure."""
