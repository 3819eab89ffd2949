"""Reads the command line and prints the results. Each command loads only what it needs."""
