"""Everything that lasts. It knows no game's rules, and one code path serves both databases."""
