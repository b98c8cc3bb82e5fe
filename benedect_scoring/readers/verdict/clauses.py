"""The clause around some words: whether it asserts them or denies them, and of what."""

import re

from benedect_scoring.readers.verdict import vocabulary as words

OTHER_NUMBER = re.compile(r"(?<![\w.])\d")
_CLAUSE_BREAK = re.compile(
    r"[;:(—–|]|,(?!\d)| - "
    r"|\b(?:but|because|since|so(?! sure| certain)|while|whereas|although|though|yet(?! to))\b"
    r"|(?=\bnor\b)"
    r"|\band(?= $| (?:it|this|that|the|there|i|is|should(?:n't)?|ought|needs|must|\d|§)\b| §)"
)
_GOES_ON = re.compile(
    r"\W*(?:which|is|making|should|ought|needs|can|cannot|must|seems|appears|looks)\b"
)
_FRAME = re.compile(r"\A.*\b(?:that|think|believe|convinced)(?= (?:it|this|that|there|the)\b)")
# "It is wishful thinking to call it correct": such words can turn what follows either way.
_APPRAISAL = re.compile(
    r"\b(?:it|there)(?:'s| is| seems| would be) ((?:[\w-]+ ){1,5}?)(?:that|to (?:call|say|think))"
    r" (?:§|it\b|this\b|the number)"
)
_SUBORDINATES = re.compile(r"(?:\b(?:although|though|while|whereas|because|since)|\()\Z")
_ENDS_A_CONDITION = re.compile(r"\b(?:but|so(?! that (?:it|the)\b)|even if|however)\b|;")
_SUPPOSES = re.compile(
    r"\b(?:if(?<!asked if)(?<!ing if)(?<!ask if)(?<!asks if)(?<!check if)(?<!know if)"
    r"(?<!wonder if)(?<!wondered if)(?<!curious if)(?<!mine if)(?<!question is if)"
    r"|so that (?:it|the)|either(?! way)"
    r"|once|one hand|other hand|at first|initially|first glance)\b"
)


class Clause:
    """`before` and `after` reach to the ends of the sentence; `lead` and `rest`, of the clause."""

    def __init__(self, found: re.Match[str]) -> None:
        self.words = found[0]
        self.before, self.after = found.string[: found.start()], found.string[found.end() :]
        *self.earlier, self.lead = _CLAUSE_BREAK.split(self.before)
        self.rest = _CLAUSE_BREAK.split(self.after, maxsplit=1)[0]
        self.is_dismissed = words.DISMISSAL.match(self.rest) is not None
        # With neither subject nor verb, as in "Clearly wrong."
        self.is_bare = not re.search(r"[\w§]", words.FILLER.sub("", self.lead))

    @property
    def is_adverb(self) -> bool:
        return self.words.endswith("ly")

    @property
    def is_negated(self) -> bool:
        negations = len(words.NEGATION.findall(self.lead)) + self.is_dismissed
        return negations % 2 == 1 or bool(re.match(r"\w+ no (?!business)", self.words))

    @property
    def subject(self) -> str:
        """A clause without a subject of its own goes on about the one before."""
        goes_on = self.earlier and (self.is_bare or _GOES_ON.match(self.lead))
        return self.earlier[-1] + self.lead if goes_on else self.lead

    @property
    def own_lead(self) -> str:
        """The lead without a frame such as "I am not convinced that"."""
        return _FRAME.sub("", self.lead)

    @property
    def is_subordinate(self) -> bool:
        """Conceded or given as a reason, and so not the point of its sentence."""
        return _SUBORDINATES.search(self.before.removesuffix(self.lead)) is not None

    @property
    def is_asserted(self) -> bool:
        """As opposed to asked, supposed or merely thought possible."""
        if self.is_dismissed:
            return True
        if (
            words.NOT_ASSERTED.search(self.lead)
            or words.CONDITION.search(self.rest)
            or re.match(r" or (?!some)\w", self.rest)
            or self.lead.endswith(("right or ", "correct or ", "true or "))
            # "If it is an average, it is correct" supposes; "even if", or a later "so", does not.
            or _SUPPOSES.search(_ENDS_A_CONDITION.split(self.before)[-1])
        ):
            return False
        appraisal = _APPRAISAL.search(self.lead)
        if appraisal and not (words.AFFIRMATION.search(appraisal[1]) or self.is_negated):
            return False
        return not words.POSSIBILITY.search(self.lead) or bool(words.CERTAINTY.search(self.lead))
