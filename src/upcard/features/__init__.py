"""Everything that is no game and no platform, one folder each. See `runtime/feature.py`."""
