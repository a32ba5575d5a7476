"""The table's page."""
