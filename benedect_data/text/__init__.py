"""Numbers and sentences in text, and showing a stranger's text safely."""
