extends: parchment
