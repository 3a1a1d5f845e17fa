"""What clients and the server say to each other, and a small client that says it."""
