"""From the text of a reply to a reading: `verdict` for yes or no, `location` for a number."""
