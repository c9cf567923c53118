"""Ranks each week, names its champions, and keeps the hall of fame."""
