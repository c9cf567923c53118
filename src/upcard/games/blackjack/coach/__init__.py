"""The coach gives hints, reviews rounds, and tells luck apart from skill."""
