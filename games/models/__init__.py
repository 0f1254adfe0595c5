from games.models.heartbeats import Heartbeat, Outage
from games.models.history import Deal, DealScore, MoveBatch
from games.models.matches import Hint, Match, PairingLock, Seat
from games.models.messages import Message
from games.models.scores import Ending, Headcount, RatingChange, Standing

__all__ = [
    "Deal",
    "DealScore",
    "Ending",
    "Headcount",
    "Heartbeat",
    "Hint",
    "Match",
    "Message",
    "MoveBatch",
    "Outage",
    "PairingLock",
    "RatingChange",
    "Seat",
    "Standing",
]
