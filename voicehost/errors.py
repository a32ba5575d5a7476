"""Failures that a player can act on. Each message names the cause and the cure."""


class HostError(Exception):
    """Something that the host needs is missing or broken."""

    exit_status = 1


class InputError(HostError):
    """A flag, line or file that the user gave cannot be used."""

    exit_status = 2
