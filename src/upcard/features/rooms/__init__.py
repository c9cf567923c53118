"""Manages the browser's rooms, their members and their invitations."""
