"""What each chip is worth, for the pictures and for the room's scripts."""

# From the lowest. chips.py has a colour for each, and so has the pages' colors.css.
CHIP_VALUES = (1, 5, 25, 100, 500, 1000)
