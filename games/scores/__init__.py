"""What finished matches add up to: ratings, standings, scoreboards, profiles and history."""
