"""How datasets and other files are stored."""
