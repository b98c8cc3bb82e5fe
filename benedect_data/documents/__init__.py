"""Whole documents: their figures and relations, and errors that the text itself decides."""
