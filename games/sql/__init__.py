"""The SQL that moves run on the tables of matches. `players.db` says why it is not left to the ORM."""
