"""Turns the bytes of one file into a note with its secrets cut."""
