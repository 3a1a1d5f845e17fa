"""Opponents who are always at hand. They see what any client sees, and send what any client could."""
