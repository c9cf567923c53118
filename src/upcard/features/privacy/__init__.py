"""`forgetme`, and the host's deletion of a player or a community."""
