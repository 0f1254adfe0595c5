"""Sample data for `durakpost demo`, a module for each feature."""
