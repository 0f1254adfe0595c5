"""A deleted player leaves the scoreboards. Their ratings stay, since others' follow from them."""

from games.models import RatingChange, Standing
from games.scores import results
from players.accounts import personal

personal.deleted(Standing, "player", exported_as="profile")
personal.kept(RatingChange, "player", exported_as="rating_changes")
personal.on_close(results.forget)
