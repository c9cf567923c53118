"""Pays the daily chips, and the other payouts that bring players back."""
