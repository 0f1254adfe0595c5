"""Tournaments. They sit above matches, and hear when one has ended."""
