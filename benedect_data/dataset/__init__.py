"""A dataset in memory."""
