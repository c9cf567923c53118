"""A shop, where chips buy looks, titles, Discord roles and rewards."""
