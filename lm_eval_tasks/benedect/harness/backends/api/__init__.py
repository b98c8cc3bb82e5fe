"""Speaking to a server: sending, finding a payload that it takes, and reading its reply."""
