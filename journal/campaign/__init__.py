"""From notes to a campaign: its settings, sessions, party and links."""
