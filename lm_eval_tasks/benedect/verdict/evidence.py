"""Going through a response sentence by sentence, and noting whatever bears on its verdict."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict.cleaning import TARGET
from lm_eval_tasks.benedect.verdict.statements import Claim, claim_of, spell_out_ellipses

Side = Literal["error", "correct", "hedge"]

# Longer "sentences" are read in parts, which bounds the work for each.
_SENTENCE = re.compile(r"[^\s](?:[^.!?\n]|\.(?=\S)){0,400}[.!?]{0,3}")
_ITEM_MARK = re.compile(r"(?:step )?\(?(?:\d{1,2}|[ivx]{1,3}|[a-d])[.):]$")
_YES, _NO = r"yes|yep|yeah|yup|true|affirmative|absolutely|definitely|indeed", r"no|nope|nah|false"
_YES_NO = (
    rf"(?:(?:a|an|most|almost|\w+ly|likely|still|again|therefore|then|also|simply|clear|firm) ){{0,2}}"
    rf"(?:(?P<no>{_NO}|not quite|not really|not at all|by no means|of course not|\w+ly not)"
    rf"|(?P<yes>{_YES}))"
    r"(?= ?[^\w\s§'-]| {0,3}(?:$|\n)| -|-\s| (?:it|it's|the|this|that|there|because|since|as|i|q|yes|no)\b"
    r"|\ §\ (?:is|isn't))(?!\W{1,2}i (?:can help|understand|'d be happy|will))"
)
_SHORT_ANSWER = re.compile(
    r"(?:(?P<no>it (?:is not|isn't)|it's not|i doubt it|i don't (?:think|believe) so|unlikely)"
    r"|it (?:\w+ly )?is|it seems so|i (?:think|believe) so|(?:almost|most|very) \w+ly|probably)[.!,](?! (?:but|though))"
)
_DECLINES = re.compile(
    r"\A(?:\w+ ){0,2}depends\b|(?:can't|cannot|unable to|impossible to|no way to)(?: \w+ly)? "
    r"(?:answer|pick|choose|decide|(?:say|tell|determine)(?: (?:which|whether|if|either)|[.,]))[^.!?\n]{0,80}\W{0,3}\Z"
)
_LEAD_IN = (
    r"(?:(?:well|hmm|ok|okay|oh|ah|[ab]|it is|it isn't|it is not)\W{1,3}"
    r"|(?:based on|according to|as for §|given|in (?:this|the) (?:case|context|passage))[^,.?]{0,50}, )?"
)
_OPENS_WITH_YES_NO = re.compile(rf"[^\w§]{{0,6}}{_LEAD_IN}{_YES_NO}")
_FINAL = re.compile(
    r"(?:\b|_)(?:answer|verdict|conclusion|tl;dr|decision|result|response|judge?ment|assessment"
    r"|bottom line|label|output|final|guess|(?:original|your|the) question(?=:)|correction|in short|in summary)\b"
    r"(?:(?: to [^.\n:]{0,80}?| here| \w+ly| therefore|,? then,?)?\??"
    r" {1,2}(?:is|be|would be|should be|must be|has to be|remains|stays|becomes|to)\b"
    r"| {0,2}[:=|—–-]|(?=\n))(?:[\s:$\[(|,]|final answer){0,12}"
    r"|\b(?:say|go with|going with|answer|lean(?:ing)?(?: \w+ly)?(?: towards?)?|it's a|that's a) "
)
_CONCLUDING = re.compile(
    r"\b(?:so|therefore|hence|thus|overall|in conclusion|ultimately|then again|all in all)\b[,:]? "
    r"|(?:→|=>|->) ?"
)
_ANSWER = re.compile(_YES_NO)
_FIELD = re.compile(
    r"(?m:^|[,\[|] ?|\| )[ \t-]{0,8}(?:(?:is|has|contains|number|value)[_ ]?){0,2}(?:an[_ ])?"
    r"(?:(?P<error>error|incorrect|wrong)|correct|valid|accurate)(?:[_ ]?(?:found|present|detected))?"
    rf" ?[:=|] ?(?:(?P<no>{_NO}|none)|{_YES})\b"
)
_MAIN_QUESTION = re.compile(
    r"(?:\bis (?:it|this|that|there|the (?:number|figure|value|year|date)(?: §)?|[$€£]?§\S{0,8})"
    r"(?: in the (?:following )?(?:passage|sentence)| \w+ly| then| therefore)? |^[^a-z§]{0,8}"
    r"(?:\(\w+\) )?(?:so,? )?)(?:(?P<error>(?:an? )?(?:error|mistake|typo)|wrong|incorrect)"
    r"|correct|right|accurate)(?: here|,? then| in [\w ]{1,20})?\?"
)
_HEDGE = re.compile(
    r"\b(?:can(?:no|')t|can not|couldn't|unable to|not able to|no way(?: for me)? (?:to|of)|won't"
    r"|(?:impossible|not possible|hard|difficult) (?:for me )?to|not in a position to)"
    r"(?: \w+ly| be| really)?"
    r" (?:say|tell|know|determin|verif|confirm|judg|assess|answer|check|decid|help|assist|establish"
    r"|give|provide|advise|evaluat|rule|sure|certain|guess|call|settl|comment)"
    r"|\b(?:not|n't)(?: have| provide| give)? (?:enough|sufficient)|\binsufficient"
    r"|\b(?:unclear|unknown|uncertain|unsure|undetermined|indeterminate|unverifiable|inconclusive)\b"
    r"|\b(?:not|n't) (?:sure|certain|clear|know)\b|\bdepends\b|\byes and no\b|\bmaybe\b|\bno idea"
    r"|\bmay or may not\b|\b(?:need|provide|without)(?: \w+){0,2} (?:context|information)\b"
)
_RETRACTION = re.compile(
    r"\b(?:wait|hold on|hang on|on (?:second thought|reflection|closer \w+)|scratch (?:that|my)|oops"
    r"|my (?:mistake|error|bad|apologies)|i (?:was wrong|misread|misspoke|take (?:that|it) back"
    r"|retract|stand corrected|apologi[sz]e|made a mistake|spoke too)|correction:|sorry"
    r"|let me (?:re-?\w+|correct)|re-?(?:read|check|consider|count|calculat|think)ing"
    r"|at first (?:sight|glance)|(?:looking|checking|reading(?: it)?) again)\b|(?:^|[.!\n] ?)actually\b"
)


class Reply(NamedTuple):
    """A yes or no that begins a sentence and does not answer a question of the model's own."""

    side: Side
    sentence: int


class Evidence:
    """Each kind is gathered on first use: most answers are settled by the cheap ones."""

    def __init__(self, text: str, asks: Asks) -> None:
        self.text, self.asks = spell_out_ellipses(text), asks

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
        return _HEDGE.search(self.text) is not None

    @property
    def declines(self) -> bool:
        """Opens with "it depends", or ends by saying that it cannot answer."""
        return self.hedges and _DECLINES.search(self.text) is not None

    def after_retraction(self) -> "Evidence | None":
        last = max((found.end() for found in _RETRACTION.finditer(self.text)), default=None)
        return None if last is None else Evidence(self.text[last:].lstrip(" ,.:!—–-"), self.asks)

    def final_answers(self) -> Iterator[tuple[int, Side]]:
        """Each with its place in the text."""
        for lead in _FINAL.finditer(self.text):
            if self._is_supposed(lead.start()) or self._follows_own_question(lead):
                continue
            rest = _SENTENCE.match(self.text, lead.end())
            if answer := _ANSWER.match(self.text, lead.end()):
                yield lead.start(), self.side(answer)
            elif rest and not lead[0].startswith(("say", "correction", "result")):
                words = rest[0].partition(",")[0]
                if _HEDGE.match(words):
                    yield lead.start(), "hedge"
                elif len(words) < 25 and (claim := claim_of(words)) and claim.firm:
                    yield lead.start(), claim.side
        for lead in _CONCLUDING.finditer(self.text):
            answer = _ANSWER.match(self.text, lead.end())
            if answer and not self._is_supposed(lead.start()) and not self._ends_own_question(lead):
                yield lead.start(), self.side(answer)

    def fields(self) -> Iterator[Side]:
        """`"is_error": false` and the like, which say their own question."""
        for found in _FIELD.finditer(self.text):
            yield self.side(found, "error" if found["error"] else "correct")

    def replies(self) -> Iterator[Reply]:
        previous = ""
        for index, sentence in enumerate(self.sentences):
            answer = _OPENS_WITH_YES_NO.match(sentence[0])
            if index == 0 and not answer:
                answer = _SHORT_ANSWER.match(sentence[0])
            is_abbreviation = re.match(
                r"no\. [\d§]\S* (?!is|was)[a-z]", self.text[sentence.start() :][:30]
            )
            if answer and not is_abbreviation and not sentence[0].endswith("?"):
                if not previous.endswith("?"):
                    yield Reply(self.side(answer), index)
                elif question := _MAIN_QUESTION.search(previous):
                    yield Reply(
                        self.side(answer, "error" if question["error"] else "correct"), index
                    )
            if sentence[0].strip(".") != "the passage":
                previous = sentence[0]

    @cached_property
    def claims(self) -> dict[int, Claim]:
        """By sentence."""
        found = {}
        for index, sentence in enumerate(self.sentences):
            words = sentence[0]
            if hedges := list(_HEDGE.finditer(words)):
                # "I can't confirm that it is correct" claims nothing; "..., but it is" does.
                lead = re.split(r"\b(?:but|though|although)\b|;", words[: hedges[0].start()])[:-1]
                tail = re.split(
                    r"\b(?:but|though|however|so)\b|;|, (?=i'd|it)",
                    words[hedges[-1].end() :],
                    maxsplit=1,
                )
                words = "; ".join([*lead, *tail[1:]])
            if not words.endswith("?") and (claim := claim_of(words)):
                found[index] = claim
        return found

    def _is_supposed(self, place: int) -> bool:
        clause = re.split(r"[.!?\n;]\s|\n|\bbut\b", self.text[max(place - 150, 0) : place])[-1]
        return bool(
            re.search(
                r"(?<!even )\b(?:if|otherwise|whether|about to|tempted|inclined to say|at first|initial\w*)\b|(?:n't|\bnot|cannot) $",
                clause,
            )
        )

    def _ends_own_question(self, lead: re.Match[str]) -> bool:
        before = self.text[max(lead.start() - 150, 0) : lead.start()].rstrip(" \n-")
        return before.endswith("?") and not _MAIN_QUESTION.search(before.rpartition("\n")[2])

    def _follows_own_question(self, lead: re.Match[str]) -> bool:
        """ "Is it a year? Answer: yes" settles a step, not the question."""
        question = self.text[max(lead.start() - 100, 0) : lead.start()].strip().rpartition("\n")[2]
        on_the_target = TARGET in question and re.search("error|correct", question)
        return self._ends_own_question(lead) and not on_the_target
