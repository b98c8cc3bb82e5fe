"""How errors are made in real text."""
