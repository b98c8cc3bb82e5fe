"""Worked solutions: the checks that a careful reader would make, written from the proofs."""
