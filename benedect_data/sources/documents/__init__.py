"""Reading whole documents, with their headings and tables."""
