"""Where the players are: a live room, a recording, or a script."""
