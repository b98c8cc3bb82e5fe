"""Scoring without a framework: a reply becomes a reading, and a reading and a row become a score.

kind = kind_of("benedect_locate")
reading = kind.read(row, Attempt(model(kind.prompt_for(row).text(row))))
score = kind.score(row, reading)
"""

from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of
from benedect_scoring.readings import Reading
from benedect_scoring.scores import Score

__all__ = ["Attempt", "Reading", "Score", "kind_of"]
