"""Submissions that carry their raw answers, so that anyone can recompute their scores."""
