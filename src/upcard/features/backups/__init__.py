"""Backups, restoring one, and moving to another database."""
