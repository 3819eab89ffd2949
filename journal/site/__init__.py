"""From a campaign and its book to the files of a site."""
