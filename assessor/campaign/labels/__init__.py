"""What the log says: whose grades stand, and which grade is final."""
