"""The authors' release: getting it, reading it, and filling in the passages that it withholds."""
