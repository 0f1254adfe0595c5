from players.core.hooks import FeaturesConfig


class PlayersConfig(FeaturesConfig):
    name = "players"
    default = True
