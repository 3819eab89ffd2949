"""Parses and runs Dataview's LIST and TABLE queries."""
