"""Runs crowd tables, where all hold the same cards and decide alone, and their tournaments."""
