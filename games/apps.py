from players.core.hooks import FeaturesConfig


class GamesConfig(FeaturesConfig):
    name = "games"
    default = True
