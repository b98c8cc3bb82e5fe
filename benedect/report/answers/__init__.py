"""The answers behind the scores: the cards of the page, and `answers.csv`."""
