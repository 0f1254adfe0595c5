"""Clubs: a family's own rules, scoreboard and fool."""
