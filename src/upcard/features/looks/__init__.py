"""Stores the look that a host gives the overlay and the tables, with its logo."""
