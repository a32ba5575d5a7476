"""Decks of cards, and the oracle that answers questions about a card."""
