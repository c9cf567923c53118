"""Makes the calls to a bank that the rest of the feature decides on."""
