"""A match as it is loaded and shown: its seats, clocks, views and events. Nothing here writes."""
