"""Rounds in which a person presents, and the host asks and guesses."""
