"""Learning from a team's own labels."""
