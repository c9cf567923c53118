"""Help, the rules, and changing settings and replies."""
