"""Keeping answers as they arrive, so that a run that stops before its results can go on."""
