"""Draws pictures, and the pieces that any card table needs."""
