"""Discord: slash commands, buttons and typed commands, with one message for each table."""
