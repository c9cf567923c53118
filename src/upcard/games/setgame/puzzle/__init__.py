"""The daily puzzle: twelve cards, six sets, and everyone on their own."""
