from games.models.clubs import Club, Membership
from games.models.heartbeats import Heartbeat, Outage
from games.models.history import Deal, DealScore, MoveBatch
from games.models.matches import Hint, Match, PairingLock, Seat
from games.models.messages import Message
from games.models.scores import Ending, Headcount, RatingChange, Standing
from games.models.tournaments import Tournament

__all__ = [
    "Club",
    "Deal",
    "DealScore",
    "Ending",
    "Headcount",
    "Heartbeat",
    "Hint",
    "Match",
    "Membership",
    "Message",
    "MoveBatch",
    "Outage",
    "PairingLock",
    "RatingChange",
    "Seat",
    "Standing",
    "Tournament",
]
