"""The voicehost command."""
