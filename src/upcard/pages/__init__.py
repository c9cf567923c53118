"""Provides what any page needs: rendering, files, forms and the dashboard's frame."""
