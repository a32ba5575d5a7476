"""What all games share: the loop, the shared commands and the journal."""
