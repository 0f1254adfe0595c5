"""Score pads, for an evening with real cards. `variants.pad` does the sums."""
