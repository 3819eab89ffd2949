"""Seeded inputs: the same arguments always give the same files."""
