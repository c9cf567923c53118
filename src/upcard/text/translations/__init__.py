"""Writes and reads a host's own translations: `translations/CODE.txt` in the data folder.

A file has one `name = text` on each line, with no quotes or brackets to get wrong, so that a slip
spoils only its own line.
"""
