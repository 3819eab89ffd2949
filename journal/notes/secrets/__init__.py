"""Finds and cuts what players must never see, before anything else reads a note."""
