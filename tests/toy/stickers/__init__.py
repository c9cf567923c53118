"""A toy feature: players collect stickers from their community's album."""
