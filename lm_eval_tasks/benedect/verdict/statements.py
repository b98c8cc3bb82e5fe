"""What a sentence claims about the target number, in words other than yes and no."""

import re
from typing import NamedTuple

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict.cleaning import TARGET

_NUMBER = r"-?[$€£]?(?:\d[\d,.]{0,20}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_THING = r"(?:number|figure|value|year|date|amount|total|count|score|percentage|sum|result|one)"

# Verdicts, and words that only lean one way. Adjectives and nouns need a verb such as "is".
_PREDICATE = re.compile(
    r"""\b(?:
      (?P<right>(?:correct|accurate)(?:ly)?|right|fine|true|ok(?:ay)?|spot[ -]on|in\ order|error-free)
    | (?P<wrong>(?:incorrect|inaccurate|erroneous|wrong)(?:ly)?|false|untrue|mistaken|amiss|bogus|garbled
        |off(?=\ by|[.,;:!]|$)|mis(?:stated|typed|printed|reported|counted)|miscalculated
        |(?:error|mistake|typo|misprint|slip|blunder|miscalculation|misstatement)s?
        |inaccurac(?:y|ies))
    | (?P<holds>checks?\ out|holds?(?:\ up|\ true|(?=[.!]))|stands?(?=[.!,]|\ as\b)|adds?\ up(?!\ to)
        |(?:leave|keep)\ (?:it|§|the\ \w+)\ (?:as|alone|unchanged)|(?:stay|remain)\ as)
    | (?P<fails>mis(?:states|reports|counts)|(?:over|under)state[sd]|(?:confus|mix|transpos|swapp)(?:ed|es)(?=\ )
        |(?:needs?|requires?)\ (?:to\ be\ |a\ |any\ |no\ )?(?:fix|correct|chang|revis)\w*
        |(?:should|must)\ be\ (?:fixed|corrected|changed|replaced|revised)|(?:change|replace|flag|fix)\ (?:§|it)(?!\ as\ correct)
        |(?:corrections?|changes?|fix|edits?)\ (?:is\ |are\ )?(?:needed|required|necessary)
        |to\ (?:fix|correct|change|flag)(?=[.!,]|\ here))
    | (?P<sound>plausible|reasonable|valid|consistent|appropriate|realistic|normal|ordinary|sound
        |acceptable|legitimate|sensible|believable|typical|expected|standard|good|confirmed)
    | (?P<unsound>implausible|unreasonable|invalid|inconsistent|unrealistic|impossible|absurd
        |nonsens\w+|unusual|suspicious|odd|(?:problem|issue|culprit|discrepancy|flaw)s?
        |out\ of\ (?:range|bounds|place)|too\ (?:large|big|small|high|low|long|short|many|few|much|early|late|old|young))
    | (?P<agrees>match(?:es)?|agrees?|fits?|aligns?|lines?\ up|makes?\ (?:\w+\ )?sense
        |(?:confirm|support)s?\ (?:it|this|§|the\ (?:number|figure|value|year|date|count)))
    | (?P<disagrees>contradicts?|conflicts?)
    )(?!\w)""",
    re.VERBOSE,
)
_MEANS_ERROR = {"wrong", "fails", "unsound", "disagrees"}
_FIRM = {"right", "wrong", "holds", "fails"}
_VERBS = {"holds", "fails", "agrees", "disagrees"}

# Ways to say "not" that would otherwise be read as a clause, a possibility or a verdict.
_ROUNDABOUT_NOT = re.compile(
    r"\b(?:anything (?:but|other than)|the opposite of|(?:would be|is) (?:wrong|incorrect|a mistake"
    r"|false|inaccurate) to(?= \w+ (?:that|this|it|the|§)))\b"
)
_CANNOT_SEE_HOW = re.compile(
    r"(?:(?:n't|not|fail to) see (?:how|why)|hard to see how)( \S+(?: \S+)? )(?:c|w)ould\b"
)
_CLAUSE_BREAK = re.compile(
    r"[;:(—–]|,(?!\d)| - |\b(?:but|because|since|so|while|whereas|although|though|yet)\b"
    r"|\band(?= (?:it|this|that|the|there|i|is|\d|§)\b| §)"
)
_ASIDE = re.compile(
    r", (?:however|therefore|then|though|in fact|indeed|of course|as \w+|in (?:this|that|any|my) \w+|by any \w+),"
    r"| \([^()§]{0,60}\)|\bnot (?:only|just)\b"
)
_UNASSERTED = re.compile(
    r"\b(?:if|whether|unless|assum\w+|suppos(?:e|ing)|provided that|depend\w+|to (?:be|determine|check"
    r"|verify|confirm|decide|see|know|tell) (?:sure|that|the)|signs?|ask\w*|wonder\w*|for \S+ to be"
    r"|for the \w+ to be|at first|initially|first (?:glance|thought|instinct)|so far|either|tempt\w+"
    r"|i thought|some(?:one)? (?:might|would|may)|you (?:might|may)|rule out|let's|let me|need to|want to|make sure|ensure|equally|types? of)\b"
)
_CONDITION = re.compile(r"\b(?:if|unless|assuming|provided|as long as|depending)\b")
_POSSIBILITY = re.compile(
    r"\b(?:could|may|might|can|would|possibl[ey]|perhaps|maybe|potential(?:ly)?|necessarily)\b(?!'t)"
)
_IMPOSSIBILITY = re.compile(
    r"\b(?:(?:can|could|would)(?: ?not|n?'t)|no way|i would|no circumstances?|can (?=stay|remain|stand)|not possible)\b"
)
_NEGATION = re.compile(
    r"\b(?:not|no|never|nothing|none|neither|cannot|unlikely|doubt\w*|hardly|far from|without"
    r"|free (?:of|from)|rather than|instead of|fail to|wrong to|deny\w*)\b|n't\b"
)
_LINK = re.compile(
    r"\b(?:is|are|was|were|be|been|being|seems?|looks?|appears?|sounds?|remains?|makes?|making|got"
    r"|gone|went|gets?|has|have|contains?|see|find|found|spot\w*|detect\w*|as|call|consider\w*|constitutes?"
    r"|represents?|indicat\w+|suggest\w*|points? to|confirms?|evidence|isn't|aren't|wasn't)\b"
    r"|\b(?:it|that|there|this|nothing|everything|something)'s\b|\bstrikes me"
)
_BARE = re.compile(
    r"\W*(?:(?:an?|the|not?|nothing|quite|most|very|almost|\w+ly|likely|all|both|still|also|and"
    r"|therefore|hence|thus|then|exactly|way|far|much|looks|seems|sounds|appears|to be|like|\w+al|clear|obvious|such)\b\W*)*"
)
_SUBJECT = re.compile(
    rf"\b(?:it|this|that|there|which|nothing|everything|something|far from|no|any|i|we|{_THING}s?|passage|sentence|text"
    r"|statement|claim|author|writer|information|math\w*|arithmetic|calculation|headline|tweet"
    r"|title|price|age|time|temperature|distance|height|length|quantity|answer|story)\b"
)
_SURELY_THE_TARGET = re.compile(r"\b(?:it|this|that|the (?:number|figure|value))\b")
_SOMETHING_ELSE = re.compile(
    r"\b(?:other|others|rest|else|remaining|another|i was|i am|i'm|you|you're|my|i made|i got"
    r"|an error is|grammar|grammatical(?:ly)?|spelling|syntactically|format\w*|units?|the word|quote)\b"
)
_OTHER_NUMBER = re.compile(r"(?<![\w.])\d")
_NAMES_A_NUMBER = re.compile(
    rf"(?: \w+){{0,3}}? (?:is|was|are|with|in|(?:should|would|must) be)(?: (?:the|about|indeed|in fact|\w+ly))?"
    rf"(?: {_THING})? (?P<number>[$€£]?§|{_NUMBER})"
)
_COMPOUND = re.compile(
    r" (?:rates?|bars?|margins?|messages?|codes?|angles?|hand|after(?! all)|before|now|include)\b"
)
_IS_A_LABEL = re.compile(r" ?:| (?!as |here|in |detected|found|identified|confirmed)\w")
_ELLIPSIS = re.compile(r"§\S{0,3}(?:, however,)? (?:is|was)(?: not|n't)?(?=[.,;:])")
_OUGHT = re.compile(
    rf"\b(?:(?:should|ought to|must)(?: \w+ly)? (?:be|read|say|have been)|meant(?: to \w+)?)"
    rf"(?: (?:about|around|roughly))? (?P<number>[$€£]?§|{_NUMBER})"
    r"|(?:, |\band )(?P<denied>not|never) [$€£]?§|\b(?P<passed_over>rather than|instead of) [$€£]?§"
)


class Claim(NamedTuple):
    is_error: bool
    # False for words such as "plausible", which lean one way and decide nothing.
    firm: bool
    # "The age" or "the passage" may or may not mean the target.
    vague: bool = False

    @property
    def side(self) -> Asks:
        return "error" if self.is_error else "correct"


def spell_out_ellipses(text: str) -> str:
    """ "44th is accurate, but § is not" becomes "... § is not accurate"."""

    def completed(found: re.Match[str]) -> str:
        earlier = _PREDICATE.finditer(text, max(found.start() - 100, 0), found.start())
        words = [predicate[0] for predicate in earlier if predicate.lastgroup in ("right", "wrong")]
        return f"{found[0]} {words[-1]}" if words else found[0]

    return _ELLIPSIS.sub(completed, text)


def claim_of(sentence: str) -> Claim | None:
    """The sentence's last firm claim about the target, or failing that its last leaning."""
    sentence = _CANNOT_SEE_HOW.sub(r"\1cannot", _ASIDE.sub("", sentence))
    sentence = _ROUNDABOUT_NOT.sub("is not", sentence)
    claims = [
        claim for found in _PREDICATE.finditer(sentence) if (claim := _claim(sentence, found))
    ]
    claims += filter(None, (_replacement(sentence, found) for found in _OUGHT.finditer(sentence)))
    return next((claim for claim in reversed(claims) if claim.firm), claims[-1] if claims else None)


def _claim(sentence: str, predicate: re.Match[str]) -> Claim | None:
    kind, word = predicate.lastgroup, predicate[0]
    before, after = sentence[: predicate.start()], sentence[predicate.end() :]
    *earlier, clause = _CLAUSE_BREAK.split(before)
    rest = _CLAUSE_BREAK.split(after, maxsplit=1)[0]
    if not _is_asserted(before, clause, rest) or _COMPOUND.match(after):
        return None
    negated = len(_NEGATION.findall(clause)) % 2 == 1 or " no " in word
    is_error, firm = (kind in _MEANS_ERROR) != negated, kind in _FIRM

    named = _NAMES_A_NUMBER.match(after)
    if named and kind not in _VERBS and TARGET not in clause and not _OTHER_NUMBER.search(clause):
        if TARGET in named["number"]:  # "the error is §", "nothing wrong with §"
            return Claim(is_error, True)
        if is_error and re.search(r"\b(?:only|real|actual) $", clause):  # "the only error is 30"
            return Claim(False, True)
        if kind == "right" and clause.endswith("the "):  # "the correct year is 1953"
            return Claim(True, False)
        return None

    bare = _BARE.fullmatch(clause)
    if not (bare or kind in _VERBS or word.endswith("ly") or _LINK.search(clause)):
        return None
    if bare and (word in ("ok", "okay", "right", "good", "standard", "fine") and not negated):
        return None  # "Okay, so..."
    if bare and kind in ("right", "sound", "wrong") and _IS_A_LABEL.match(after):
        return Claim(is_error, firm) if negated and kind == "wrong" else None  # "correct value: 5"
    # A clause without a subject of its own goes on about the one before.
    has_no_subject = bare or re.match(
        r"\W*(?:which|is|making|can|cannot|must|seems|appears|looks)\b", clause
    )
    subject = earlier[-1] + clause if earlier and has_no_subject else clause
    if re.search(r"\b(?:except|apart from|other than|aside from)(?: for)? \W?§", clause + rest):
        return Claim(not is_error, firm)
    if TARGET in subject or TARGET in word or word.startswith(("confirm ", "confirms ")):
        return (
            None if _SOMETHING_ELSE.search(clause.partition(TARGET)[2]) else Claim(is_error, firm)
        )
    if word.endswith("ly") and TARGET in rest:
        return Claim(is_error, firm)
    if _SOMETHING_ELSE.search(clause) or rest.startswith(" elsewhere"):
        return None
    if kind == "right" and rest.startswith(" for "):  # "that is correct for rugby"
        return None
    if _OTHER_NUMBER.search(clause) or (bare and not negated and _OTHER_NUMBER.search(subject)):
        return None
    if bare or _SUBJECT.search(clause):
        return Claim(is_error, firm, vague=not (bare or _SURELY_THE_TARGET.search(clause)))
    return None


def _is_asserted(before: str, clause: str, rest: str) -> bool:
    if _UNASSERTED.search(clause) or _CONDITION.search(rest) or re.match(r" or \w", rest):
        return False
    if clause.endswith(("right or ", "correct or ", "true or ")):
        return False
    # "If it is an average, it is correct" supposes; "even if", or a later "so", does not.
    condition = re.split(r"\b(?:but|so|even if|however)\b|;", before)[-1]
    if re.search(r"\b(?:if|unless|at first|initially|first glance)\b", condition):
        return False
    return not _POSSIBILITY.search(clause) or bool(_IMPOSSIBILITY.search(clause))


def _replacement(sentence: str, found: re.Match[str]) -> Claim | None:
    """ "It should be 50" and "1953, not §" put another number in the target's place."""
    before = sentence[: found.start()]
    clause = _CLAUSE_BREAK.split(before)[-1]
    if not _is_asserted(before, clause, "") or _NEGATION.search(clause):
        return None
    if not found["number"] and re.search(
        r"\b(?:error|mistake|typo|wrong|problem|incorrect)", before
    ):
        return None  # "the mistake is 90, not §"
    if not found["number"] or TARGET in clause:
        return Claim(is_error=TARGET not in (found["number"] or ""), firm=True)
    if TARGET in found["number"]:
        return None
    return None if _OTHER_NUMBER.search(clause) else Claim(is_error=True, firm=False)
