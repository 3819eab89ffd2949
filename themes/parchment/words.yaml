# The theme's own words. To translate them, copy this file to themes/parchment/words.yaml in your campaign.
home: Home
sessions: Sessions
party: Party
wiki: Wiki
treasure: Treasure
rules: Rules
search: Search
not-found: Page not found
session-number: Session {number}
months: January, February, March, April, May, June, July, August, September, October, November, December
date: "{day} {month} {year}"
task: Done
opening: On joining
pending: Pending
ruling: "The GM's ruling: {why}"
mentioned-in: Mentioned in
