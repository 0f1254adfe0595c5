"""Changing a match: moves, standing orders, computers' turns and clocks, all through `change`."""
