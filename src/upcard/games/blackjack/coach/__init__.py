"""The coach: hints, reviews, and luck told apart from skill."""
