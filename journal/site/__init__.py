"""Turns a campaign and its ledgers into the files of a site."""
