"""Generates inputs from a seed, so that the same arguments always give the same files."""
