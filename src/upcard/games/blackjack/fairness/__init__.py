"""Proves that deals are fair, with a hash before each round and a receipt after it."""
