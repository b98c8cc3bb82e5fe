"""Going through a response sentence by sentence, and noting whatever bears on its verdict."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from benedect_scoring.prompts import Asks
from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.ellipses import elliptical_claim
from benedect_scoring.readers.verdict.statements import Claim, claim_of
from benedect_scoring.readers.verdict.vocabulary import TARGET

Side = Literal["error", "correct", "hedge"]

# How far back, in characters, a clause may look for the words that it leaves out.
_REACH = 250
# Longer "sentences" are read in parts, which bounds the work for each.
_SENTENCE = re.compile(r"[^\s](?:[^.!?\n]|\.(?=\S)){0,400}[.!?]{0,3}")
_ITEM_MARK = re.compile(r"(?:step )?\(?(?:\d{1,2}|[ivx]{1,3}|[a-d])[.):]$")
YES_NO = (
    r"(?:(?:an?|most|almost|\w+ly|still|again|therefore|then|also|clear|firm) ){0,2}"
    rf"(?:(?P<no>{words.NO}|{words.EMPHATIC_NO})|{words.YES})"
    # What follows tells the answer "no" from "no one" and "no way".
    r"(?= ?[^\w\s§'-]| {0,3}(?:$|\n)| -|-\s| § is"
    r"| (?:it|the|this|that|there|because|since|as|i|q|yes|no|is (?:my|the) answer)\b)"
    rf"(?!{words.OFFER_OF_HELP})"
)
_ANSWER = re.compile(YES_NO)
LETTER = re.compile(r"(?:(?P<no>n)|y)\.?$")
_FINAL = re.compile(
    rf"(?<![^\W_])(?=\w)(?:{words.ANSWER_NOUNS}\b"
    r"(?:(?: to [^.\n:]{0,80}?(?= is\W+(?:final|yes|no)\b)| to (?:the|your|this) question"
    r"| for §| here| \w+ly| therefore|,? then,?)?\??"
    r" {1,2}(?:is|be|would be|should be|must be|has to be|remains|stays|becomes|to)\b"
    r"| {0,2}[:=|—–→>-]|(?=\n))(?:[\s:$\[(|,>=-]|final answer|value:){0,12}"
    r"|to answer (?:the|your) (?:\w+ )?question[^.:\n]{0,60}: "
    r"|(?:i|we)(?:'d|'ll|'m| would| will| must| am| can)?(?: \w+ly| still| have to)? "
    r"(?:say|go(?:ing)? with|answer|pick|choose|vote|settle on"
    r"|lean(?:ing)?(?: \w+ly)?(?: towards?)?) |(?:it|that)'s a )"
)
# "The conclusion is correct" may praise the passage, whereas "Conclusion: correct" is a verdict.
_TAKES_ONLY_YES_OR_NO = re.compile(
    r"correction|result|i[ ']|it|that|(?:conclusion|label|prediction|ruling|decision|output) is"
)
_CONCLUDING = re.compile(
    rf"\b(?=\w){words.CONCLUDING}\b[,:]? |(?:→|=>|->) ?"
    r"|, but (?=(?:most )?(?:probab|like|certain|definite)ly (?:not?|yes)[.,])"
)
_CONCLUDES = re.compile(rf"\W*(?:{words.CONCLUDING}|but|however|conclusion|in summary)\b")
_RETURNS = re.compile(
    r"\bso (?:it|this|that)(?: is|'s)\b|\bth(?:e|is) (?:number|figure|value) (?:is|must|can)"
    r"|after all"
)
_FIELD = re.compile(
    r"(?m:^|[,:\[|] ?|it's |it is )[ \t-]{0,8}"
    r"(?:(?:is|has|contains|number|value)[_ ]?){0,2}(?:an[_ ])?"
    r"(?:(?P<error>error|incorrect|wrong)|correct|valid|accurate)"
    rf"(?:[_ ]?(?:found|present|detected))? ?[:=|] ?(?:(?P<no>{words.NO}|none)|{words.YES})\b"
)
_TABLE_ROW = re.compile(r"\| ?§ ?\| ?(?:(?P<no>no)|yes) ?\|")
MAIN_QUESTION = re.compile(
    r"(?:\bis (?:it|this|that|there|the (?:number|figure|value|year|date)(?: §)?|[$€£]?§\S{0,8})"
    r"(?: in the (?:following )?(?:passage|sentence)| \w+ly| then| therefore)? |^[^a-z§]{0,8}"
    r"(?:\(\w+\) )?(?:so,? |any )?)(?:(?P<error>(?:an? )?(?:error|mistake|typo)|wrong|incorrect)"
    r"|correct|right|accurate)(?: here|,? then| or not| in [\w ]{1,20})?\?"
)
_DECLINES = re.compile(
    rf"\A(?:\w+ ){{0,2}}depends\b|{words.REFUSAL}[^.!?\n]{{0,80}}\W{{0,3}}\Z"
    rf"|as for §[^.\n]{{0,80}}{words.REFUSAL}|(?:n't|not) answerable|unanswerable"
)
# Not knowing how an error arose, or what should stand there, withdraws nothing.
_ON_A_DETAIL = re.compile(
    r"\b(?:how (?:big|far|large|it)|why|whose|(?:whether|where|who \w+) the (?:slip|error|mistake)"
    rf"|what the (?:right|correct|true|real|actual|intended) {words.THING})\b"
)
_BEFORE_A_SUPPOSITION = re.compile(
    r"(?<!even )(?<!asked )(?<!asks )(?<!question is )(?<!question was )"
    r"\b(?:if|before|otherwise|in that case|whether|about to|tempted|inclined to say"
    r"|at first|initial\w*)\b"
    r"|(?:n't|\bnot|cannot) $"
)
_CLAUSE_ENDS = re.compile(r"[.!?;]\s|\n|\bbut\b|(?<=,) so\b")
_TURN = re.compile(
    r"\b(?:but|though|although|however|so|yet|even if|nevertheless|nonetheless|regardless)\b|[;—]"
    r"|(?<!depends):|, (?=i'd|it|and i|i (?:still|can|think|believe|would|am)|i'm)"
)
_CONCESSION = re.compile(
    r"\A\W*(?:while|whilst|although|though|even|despite|with the caveat|not knowing|admittedly"
    r"|whatever|granted|\w+ as i am)\b[^,]*,"
)


class Evidence:
    """Each kind is gathered on first use: most answers are settled by the cheap ones."""

    def __init__(self, text: str, asks: Asks) -> None:
        self.text, self.asks = text, asks

    def side(self, yes_no: re.Match[str], asks: Asks | None = None) -> Side:
        return "error" if bool(yes_no["no"]) == ((asks or self.asks) == "correct") else "correct"

    @cached_property
    def sentences(self) -> list[re.Match[str]]:
        return [found for found in _SENTENCE.finditer(self.text) if not _ITEM_MARK.match(found[0])]

    @property
    def is_cut_off(self) -> bool:
        return not self.text.rstrip(" \n)]\"'$").endswith((".", "!", "?"))

    @cached_property
    def hedges(self) -> bool:
        return words.HEDGE.search(self.text) is not None

    @property
    def declines(self) -> bool:
        """Opens with "it depends", or ends by saying that it cannot answer."""
        if not (self.hedges and _DECLINES.search(self.text)):
            return False
        return not _ON_A_DETAIL.search(self.sentences[-1][0])

    @property
    def ends_in_a_hedge(self) -> bool:
        return self.hedges and words.HEDGE.search(self.sentences[-1][0]) is not None

    def after_retraction(self) -> "Evidence | None":
        last = max((found.end() for found in words.RETRACTION.finditer(self.text)), default=None)
        return None if last is None else Evidence(self.text[last:].lstrip(" ,.:!—–-"), self.asks)

    def final_answers(self) -> Iterator[tuple[int, Side]]:
        """Each with its position in the text."""
        for lead in _FINAL.finditer(self.text):
            if self._is_supposed(lead.start()) or self._follows_own_question(lead):
                continue
            rest = _SENTENCE.match(self.text, lead.end())
            if answer := (
                _ANSWER.match(self.text, lead.end()) or LETTER.match(self.text, lead.end())
            ):
                yield lead.start(), self.side(answer)
            elif rest and not _TAKES_ONLY_YES_OR_NO.match(lead[0]):
                said = rest[0].partition(",")[0]
                if words.HEDGE.match(said):
                    yield lead.start(), "hedge"
                elif (
                    len(said) < 25
                    and not re.search(r"\Ais |\?\Z", said)
                    and (claim := claim_of(said))
                    and claim.firm
                ):
                    yield lead.start(), claim.side
        for lead in _CONCLUDING.finditer(self.text):
            answer = _ANSWER.match(self.text, lead.end())
            if answer and not self._is_supposed(lead.start()) and not self._ends_own_question(lead):
                yield lead.start(), self.side(answer)

    def fields(self) -> Iterator[Side]:
        """`"is_error": false` and the like, which say their own question."""
        if not re.search("[:=|]", self.text):
            return
        for found in _FIELD.finditer(self.text):
            yield self.side(found, "error" if found["error"] else "correct")
        yield from map(self.side, _TABLE_ROW.finditer(self.text))

    @cached_property
    def claims(self) -> dict[int, Claim]:
        """By sentence."""
        found: dict[int, Claim] = {}
        for index, sentence in enumerate(self.sentences):
            said = sentence[0]
            earlier = self.text[max(sentence.start() - _REACH, 0) : sentence.start()]
            if self.hedges and words.HEDGE.search(said):
                # "I can't confirm that it is correct" claims nothing; "..., but it is" does.
                parts = _TURN.split(_CONCESSION.sub(r"\g<0>;", said))
                said = ";".join(part for part in parts if not words.HEDGE.search(part))
                earlier += "".join(f"{part};" for part in parts if words.HEDGE.search(part))
            if said.endswith("?"):
                continue
            claim = elliptical_claim(said, earlier) or claim_of(said)
            if claim and (claim.directness == 2 or not (found and words.DIGRESSION.search(said))):
                found[index] = claim
        return found

    def concludes(self, sentence: int) -> bool:
        said = self.sentences[sentence][0]
        return _CONCLUDES.match(said) is not None or ", so § " in said

    def returns_to_the_target(self, sentence: int) -> bool:
        said, directness = self.sentences[sentence][0], self.claims[sentence].directness
        returns = _CONCLUDES.match(said) or _RETURNS.search(said)
        return directness == 2 or (directness == 1 and returns is not None)

    def _is_supposed(self, position: int) -> bool:
        clause = _CLAUSE_ENDS.split(self.text[max(position - 150, 0) : position])[-1]
        return _BEFORE_A_SUPPOSITION.search(clause) is not None

    def _ends_own_question(self, lead: re.Match[str]) -> bool:
        before = self.text[max(lead.start() - 150, 0) : lead.start()].rstrip(" \n-,")
        return before.endswith("?") and not MAIN_QUESTION.search(before.rpartition("\n")[2])

    def _follows_own_question(self, lead: re.Match[str]) -> bool:
        """In "Is it a year? Answer: yes", the answer settles a step and not the question."""
        question = self.text[max(lead.start() - 100, 0) : lead.start()].strip().rpartition("\n")[2]
        on_the_target = TARGET in question and re.search("error|correct", question)
        return self._ends_own_question(lead) and not on_the_target
