"""Turns a GM's own keys, lines and tables into events, as the `read` setting says."""
