"""The ears in a room, beside the baseline and two peers."""
