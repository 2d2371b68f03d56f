"""From the encoder's reading of an article to its event mentions, their dates and their order."""
