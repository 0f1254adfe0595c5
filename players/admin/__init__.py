"""Players, reports and the outbox, for the operator. Each page lists the fields it shows, and none is a secret."""

from players.admin.base import ReadOnlyAdmin, Stuck
from players.admin.moderation import RefusedWordAdmin, ReportAdmin
from players.admin.outbox import DeliveryAdmin
from players.admin.players import PlayerAdmin

__all__ = ["DeliveryAdmin", "PlayerAdmin", "ReadOnlyAdmin", "RefusedWordAdmin", "ReportAdmin", "Stuck"]
