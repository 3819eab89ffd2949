"""Writes numbers, plural forms and the ledger's phrases in a campaign's language."""
