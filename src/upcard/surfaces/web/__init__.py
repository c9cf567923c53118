"""The room, the stream overlay and the dashboard."""
