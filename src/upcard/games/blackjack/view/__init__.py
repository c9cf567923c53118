"""Shows a table, as a screen, a scene, words and pictures."""
