"""The notices that a change of a match posts, and the turns that an app's badge counts."""

from games.matches.notices import turns_of
from players.inbox.notices import turn_counters


@turn_counters
def count_turns(player_id: int) -> int:
    return turns_of(player_id).count()
