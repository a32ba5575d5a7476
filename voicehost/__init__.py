"""An offline game host that listens and talks. The command is the public interface."""
