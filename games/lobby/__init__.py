"""Getting to a table and away from it, and the lists of matches."""
