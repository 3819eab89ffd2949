"""Holds the parts that every system has."""
