"""Decks, and the oracle that answers questions about a card."""
