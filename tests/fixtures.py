"""Libraries in the situations that tests start from."""
