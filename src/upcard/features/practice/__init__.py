"""Gathers every game's ways to practise under one entry."""
