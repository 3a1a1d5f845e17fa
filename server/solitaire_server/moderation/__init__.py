"""Moderation: players' reports, and what a host does about them."""
