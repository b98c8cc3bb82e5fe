"""Real documents: the relations that they already satisfy, and errors planted in those."""
