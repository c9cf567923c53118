"""Holds what a crowd table does only during a stream's break."""
