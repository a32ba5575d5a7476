"""You'll Never Guess, with the host as Presenter."""
