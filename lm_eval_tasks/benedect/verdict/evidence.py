"""Going through a response sentence by sentence, and noting whatever bears on its verdict."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict import vocabulary as words
from lm_eval_tasks.benedect.verdict.clauses import OTHER_NUMBER, Clause
from lm_eval_tasks.benedect.verdict.statements import (
    Claim,
    claim_of,
    elliptical_claim,
    question_on_the_target,
)
from lm_eval_tasks.benedect.verdict.vocabulary import TARGET

Side = Literal["error", "correct", "hedge"]

# How far back, in characters, a clause may look for the words that it leaves out.
_REACH = 250
# Longer "sentences" are read in parts, which bounds the work for each.
_SENTENCE = re.compile(r"[^\s](?:[^.!?\n]|\.(?=\S)){0,400}[.!?]{0,3}")
_ITEM_MARK = re.compile(r"(?:step )?\(?(?:\d{1,2}|[ivx]{1,3}|[a-d])[.):]$")
_YES_NO = (
    r"(?:(?:an?|most|almost|\w+ly|still|again|therefore|then|also|clear|firm) ){0,2}"
    rf"(?:(?P<no>{words.NO}|{words.EMPHATIC_NO})|{words.YES})"
    # What follows tells the answer "no" from "no one" and "no way".
    r"(?= ?[^\w\s§'-]| {0,3}(?:$|\n)| -|-\s| § is"
    r"| (?:it|the|this|that|there|because|since|as|i|q|yes|no)\b)"
    r"(?!\W{1,2}i (?:can help|understand|'d be happy|will))"
)
_ANSWER = re.compile(_YES_NO)
_SHORT_ANSWER = re.compile(
    rf"(?:(?P<no>{words.SHORT_NO})|{words.SHORT_YES})"
    r"(?:[.!,;:](?! but| though)|$| ?[—–]| - )"
)
_LED_IN = re.compile(
    r"\b(?:(?P<no>no|nope|nah)|yes|yep|yeah)"
    r"(?=(?: here| on this(?: one)?| from me| to th\w+(?: one| question)?| indeed)?"
    r"(?: ?[^\w\s§'/?-]| *$| -|--)| it is| it's| because| since)"
    r"(?![.:] ?[\d§]|, no\b|\W{1,2}i (?:can help|understand|'d be happy|will))"
)
_SOMEBODY_ELSE_SPEAKS = re.compile(
    r"\b(?:said|(?:passage|text|sentence|he|she|it) says|voted|votes|answered|replied|told|some|others|hasty|tempt\w+|either|or|both|so would"
    r"|as for (?!§|your)|if|otherwise|at first|initial\w*|was (?:going|about)|before i say|yes|maybe|perhaps|enum|means?|might|could|may)\b"
)
_LETTER = re.compile(r"(?:(?P<no>n)|y)\.?$")
_OPENS_WITH_YES_NO = re.compile(
    r"[^\w§]{0,6}(?:(?:assistant|ai|well|hmm|ok|okay|oh|ah|\w+ly|[ab]"
    r"|(?:it is|it isn't|it is not)(?=,))\W{1,3}"
    r"|(?:based on|according to|as for §|as far as|given|in (?:this|the) (?:case|context|passage))"
    r"[^,.?]{0,50}, )?" + _YES_NO
)
_FINAL = re.compile(
    rf"(?<![^\W_])(?=\w)(?:{words.ANSWER_NOUNS}\b"
    r"(?:(?: to [^.\n:]{0,80}?(?= is\W+(?:final|yes|no)\b)| to (?:the|your|this) question"
    r"| for §| here| \w+ly| therefore|,? then,?)?\??"
    r" {1,2}(?:is|be|would be|should be|must be|has to be|remains|stays|becomes|to)\b"
    r"| {0,2}[:=|—–→>-]|(?=\n))(?:[\s:$\[(|,>=-]|final answer){0,12}"
    r"|to answer (?:the|your) (?:\w+ )?question[^.:\n]{0,60}: "
    r"|(?:i|we)(?:'d|'ll|'m| would| will| must| am| can)?(?: \w+ly| still| have to)? "
    r"(?:say|go(?:ing)? with|answer|lean(?:ing)?(?: \w+ly)?(?: towards?)?) |(?:it|that)'s a )"
)
_CONCLUDING = re.compile(
    rf"\b(?=\w){words.CONCLUDING}\b[,:]? |(?:→|=>|->) ?"
    r"|, but (?=(?:most )?(?:probab|like|certain|definite)ly (?:not?|yes)[.,])"
)
_CONCLUDES = re.compile(rf"\W*(?:{words.CONCLUDING}|but|however|conclusion|in summary)\b")
_RETURNS = re.compile(
    rf"\A\W*(?:{words.CONCLUDING}|but|however|conclusion|in summary)\b|\bso (?:it|this|that)\b"
    r"|\bth(?:e|is) (?:number|figure|value) (?:is|must|can)|after all"
)
_FIELD = re.compile(
    r"(?m:^|[,\[|] ?|it's |it is )[ \t-]{0,8}"
    r"(?:(?:is|has|contains|number|value)[_ ]?){0,2}(?:an[_ ])?"
    r"(?:(?P<error>error|incorrect|wrong)|correct|valid|accurate)"
    rf"(?:[_ ]?(?:found|present|detected))? ?[:=|] ?(?:(?P<no>{words.NO}|none)|{words.YES})\b"
)
_TABLE_ROW = re.compile(r"\| ?§ ?\| ?(?:(?P<no>no)|yes) ?\|")
_MAIN_QUESTION = re.compile(
    r"(?:\bis (?:it|this|that|there|the (?:number|figure|value|year|date)(?: §)?|[$€£]?§\S{0,8})"
    r"(?: in the (?:following )?(?:passage|sentence)| \w+ly| then| therefore)? |^[^a-z§]{0,8}"
    r"(?:\(\w+\) )?(?:so,? |any )?)(?:(?P<error>(?:an? )?(?:error|mistake|typo)|wrong|incorrect)"
    r"|correct|right|accurate)(?: here|,? then| or not| in [\w ]{1,20})?\?"
)
_DECLINES = re.compile(
    rf"\A(?:\w+ ){{0,2}}depends\b|{words.REFUSAL}[^.!?\n]{{0,80}}\W{{0,3}}\Z"
    rf"|as for §[^.\n]{{0,80}}{words.REFUSAL}|(?:n't|not) answerable|unanswerable"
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
    r"|whatever|granted)\b[^,]*,"
)


class Reply(NamedTuple):
    """A yes or no that begins a sentence and does not answer a question of the model's own."""

    side: Side
    sentence: int
    opens: bool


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
        return self.hedges and _DECLINES.search(self.text) is not None

    @property
    def ends_in_a_hedge(self) -> bool:
        return self.hedges and words.HEDGE.search(self.sentences[-1][0]) is not None

    def after_retraction(self) -> "Evidence | None":
        last = max((found.end() for found in words.RETRACTION.finditer(self.text)), default=None)
        return None if last is None else Evidence(self.text[last:].lstrip(" ,.:!—–-"), self.asks)

    def final_answers(self) -> Iterator[tuple[int, Side]]:
        """Each with its place in the text."""
        for lead in _FINAL.finditer(self.text):
            if self._is_supposed(lead.start()) or self._follows_own_question(lead):
                continue
            rest = _SENTENCE.match(self.text, lead.end())
            if answer := _ANSWER.match(self.text, lead.end()):
                yield lead.start(), self.side(answer)
            elif rest and not lead[0].startswith(
                ("correction", "result", "i ", "i'", "it", "that")
            ):
                said = rest[0].partition(",")[0]
                if words.HEDGE.match(said):
                    yield lead.start(), "hedge"
                elif (
                    len(said) < 25 and said[-1:] != "?" and (claim := claim_of(said)) and claim.firm
                ):
                    yield lead.start(), claim.side
        for lead in _CONCLUDING.finditer(self.text):
            answer = _ANSWER.match(self.text, lead.end())
            if answer and not self._is_supposed(lead.start()) and not self._ends_own_question(lead):
                yield lead.start(), self.side(answer)

    def fields(self) -> Iterator[Side]:
        """`"is_error": false` and the like, which say their own question."""
        for found in _FIELD.finditer(self.text):
            yield self.side(found, "error" if found["error"] else "correct")
        yield from map(self.side, _TABLE_ROW.finditer(self.text))

    def replies(self) -> Iterator[Reply]:
        previous = ""
        for index, sentence in enumerate(self.sentences):
            said = sentence[0]
            asks = self._asked_by(previous) if previous.endswith("?") else self.asks
            if asks and not said.endswith("?"):
                is_prompted = index == 0 or previous.endswith("?")
                if answer := _OPENS_WITH_YES_NO.match(said) or (
                    is_prompted and self._short_answer(index)
                ):
                    # "1. Yes, it is a year" is a step, even where it comes first.
                    yield Reply(self.side(answer, asks), index, opens=sentence.start() == 0)
                elif answer := self._led_in_answer(index):
                    yield Reply(self.side(answer, asks), index, opens=False)
            if said.strip(".") != "the passage":
                previous = said

    def _asked_by(self, question: str) -> Asks | None:
        """None for a question that only settles a step."""
        if found := _MAIN_QUESTION.search(question):
            return "error" if found["error"] else "correct"
        is_short = question.count(" ") < 5 and not question.startswith(("is ", "does "))
        if is_short and (words.ANNOUNCEMENT.search(question) or question == f"{TARGET}?"):
            return self.asks
        return question_on_the_target(question)

    def _short_answer(self, index: int) -> re.Match[str] | None:
        said = self.sentences[index][0]
        answer = _SHORT_ANSWER.match(said) or _LETTER.match(said)
        # "Indeed, it is wrong" says what it means.
        return None if answer and (claim := claim_of(said)) and claim.firm else answer

    def _led_in_answer(self, index: int) -> re.Match[str] | None:
        """A yes or no after other words, as in "To be brief, no"."""
        sentence = self.sentences[index]
        answer = _LED_IN.search(sentence[0])
        # In "No. 5", the number lies beyond the end of the sentence.
        if not answer or not _LED_IN.match(self.text, sentence.start() + answer.start()):
            return None
        clause = Clause(answer)
        lead_in = re.split(r"\b(?:but|though|so(?! would| maybe))\b", clause.before)[-1]
        if clause.is_negated or _SOMEBODY_ELSE_SPEAKS.search(lead_in):
            return None
        # Elsewhere than at the start or the end, it is a step or a remark.
        opens = index < 3 and not any(
            claim.firm and at < index for at, claim in self.claims.items()
        )
        closes = index == len(self.sentences) - 1 and not OTHER_NUMBER.search(clause.lead)
        return answer if opens or closes else None

    @cached_property
    def claims(self) -> dict[int, Claim]:
        """By sentence."""
        found = {}
        for index, sentence in enumerate(self.sentences):
            said = sentence[0]
            if self.hedges and words.HEDGE.search(said):
                # "I can't confirm that it is correct" claims nothing; "..., but it is" does.
                parts = _TURN.split(_CONCESSION.sub(r"\g<0>;", said))
                said = ";".join(part for part in parts if not words.HEDGE.search(part))
            if said.endswith("?"):
                continue
            earlier = self.text[max(sentence.start() - _REACH, 0) : sentence.start()]
            if claim := elliptical_claim(said, earlier) or claim_of(said):
                if claim.directness == 2 or not (found and words.DIGRESSION.search(said)):
                    found[index] = claim
        return found

    def concludes(self, sentence: int) -> bool:
        said = self.sentences[sentence][0]
        return _CONCLUDES.match(said) is not None or ", so § " in said

    def returns_to_the_target(self, sentence: int) -> bool:
        said, directness = self.sentences[sentence][0], self.claims[sentence].directness
        return directness == 2 or (directness == 1 and _RETURNS.search(said) is not None)

    def _is_supposed(self, place: int) -> bool:
        clause = _CLAUSE_ENDS.split(self.text[max(place - 150, 0) : place])[-1]
        return _BEFORE_A_SUPPOSITION.search(clause) is not None

    def _ends_own_question(self, lead: re.Match[str]) -> bool:
        before = self.text[max(lead.start() - 150, 0) : lead.start()].rstrip(" \n-,")
        return before.endswith("?") and not _MAIN_QUESTION.search(before.rpartition("\n")[2])

    def _follows_own_question(self, lead: re.Match[str]) -> bool:
        """In "Is it a year? Answer: yes", the answer settles a step and not the question."""
        question = self.text[max(lead.start() - 100, 0) : lead.start()].strip().rpartition("\n")[2]
        on_the_target = TARGET in question and re.search("error|correct", question)
        return self._ends_own_question(lead) and not on_the_target
