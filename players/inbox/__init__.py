"""A player's notices: what types there are, posting them, and reading them."""
