"""The sound card, endpointing, recognisers, voices and echo."""
