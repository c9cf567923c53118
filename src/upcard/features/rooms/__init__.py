"""The browser rooms, their members and their invitations."""
