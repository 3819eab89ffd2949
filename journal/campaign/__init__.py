"""Turns notes into a campaign: its settings, sessions, party and links."""
