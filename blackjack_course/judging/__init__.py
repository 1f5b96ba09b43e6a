"""What every check shares: the rules, the verdicts, and who is to blame for what."""
