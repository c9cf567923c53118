"""Posts the puzzle, a tournament or the champions at set times, in the community's zone."""
