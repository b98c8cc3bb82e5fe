"""What a sentence claims about the target number, in words other than yes and no."""

import re
from typing import NamedTuple

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict import vocabulary as words
from lm_eval_tasks.benedect.verdict.cleaning import TARGET

_PREDICATE = words.phrases(
    "|".join(f"(?P<{kind}>{words.any_of(lines)})" for kind, lines in words.PREDICATES.items())
)
_MEANS_ERROR = {"wrong", "fails", "unsound", "disagrees"}
_FIRM = {"right", "wrong", "holds", "fails"}
# The other kinds are adjectives and nouns, which need a verb such as "is".
_VERBS = {"holds", "fails", "agrees", "disagrees"}

_CANNOT_SEE_HOW = re.compile(r"(?:n't|not|fail to|hard to) see (?:how|why)( \S+(?: \S+)? )[cw]ould")
_CLAUSE_BREAK = re.compile(
    r"[;:(—–|]|,(?!\d)| - |\b(?:but|because|since|so|while|whereas|although|though|yet)\b"
    r"|(?=\bnor\b)"
    r"|\band(?= $| (?:it|this|that|the|there|i|is|should(?:n't)?|ought|needs|must|\d|§)\b| §)"
)
_ASIDE = re.compile(
    r", (?:however|therefore|then|though|in fact|indeed|of course|on the other hand"
    r"|i think|i believe|as \w+|(?:in|by) (?:this|that|any"
    r"|my) \w+),| \([^()§]{0,60}\)|\bnot (?:only|just)\b"
)
_THE_ONE_ASKED = re.compile(
    r"\bthe (?:one|number|figure|value) (?:you(?:'re| are)? ask\w+ about|in question)"
)
_NUMBER = (
    r"(?P<number>[$€£]?§|-?[$€£]?(?:\d|(?:two|three|four|five|six|seven|eight|nine|ten|eleven"
    r"|twelve)\b))"
)
_OTHER_NUMBER = re.compile(r"(?<![\w.])\d")
_NAMES_A_NUMBER = re.compile(
    r"(?: \w+){0,3}? (?:is|was|are|with|in|(?:should|would|must) be)"
    rf"(?: (?:the|about|indeed|in fact|\w+ly))?(?: {words.THING})? {_NUMBER}"
)
_COMPOUND = re.compile(rf" {words.COMPOUND_ENDINGS}\b")
_IS_A_LABEL = re.compile(
    r" ?:(?! (?!.*should)[a-z]+ [a-z])"
    r"| (?!as |here|in |for |and |with |by |to me|detected|found|identified|confirmed)\w"
)
_ELLIPSIS = re.compile(
    r"§(?:\S{0,3}(?:,? [a-z]+,?){0,3}? (?:(?:is|was|are)(?: not|n't)?|can't be)|(?<=so is §))"
    r"(?=[.,;:])"
)
_NOT_THIS_ONE = re.compile(
    r"(?:\bit(?: is not| isn't|'s not)|(?<=but )not"
    r"|(?:(?<=, )|(?<=and ))not(?= the)) (?:the )?§(?=[.,;:])"
)
_IS_ONE = re.compile(r"(§[a-z ,]{0,20} is(?: not|n't)?) one(?: of them)?(?=[.,;:])")
_CORRECTION = re.compile(
    rf"the (?:actual|real) {words.THING} (?:is|was) \d"
    r"|(?:sentence|passage|it) should (?:read|say)\b"
)
_BLAMES_ANOTHER = re.compile(r"\b(?:error|mistake|typo|problem) (?:is|lies)(?: with| in| the)* \d")
_NOT_THAT_BUT = re.compile(r"(error|mistake|typo|problem) is not [^.,\n]{1,30} but (?:the )?§")
_OUGHT = re.compile(
    r"\b(?:(?:should|ought to|must|has to)(?: \w+ly)? (?:be|read|say|have been)|meant(?: to \w+)?"
    rf"|intended \w+ (?:is|was)(?: \w+ly)?)(?: (?:a|about|around|roughly))? {_NUMBER}"
    r"|(?:(?:, |\band )(?:not|never)|\b(?:rather than|instead of)) [$€£]?§"
)


class Claim(NamedTuple):
    is_error: bool
    # False for words such as "plausible", which lean one way and decide nothing.
    firm: bool
    # How surely it is about the target: 2 names it, 1 is "it" or "the number", 0 is "the age".
    directness: int = 1

    @property
    def side(self) -> Asks:
        return "error" if self.is_error else "correct"


def spell_out_ellipses(text: str) -> str:
    """Turns "44th is accurate, but § is not" into "... § is not accurate" for later steps."""

    def completed(found: re.Match[str]) -> str:
        earlier = _PREDICATE.finditer(text, max(found.start() - 100, 0), found.start())
        said = [predicate[0] for predicate in earlier if predicate.lastgroup in ("right", "wrong")]
        return f"{found[0]} {said[-1]}" if said else found[0]

    if "not " in text and " but " in text:
        text = _NOT_THAT_BUT.sub(r"\1 is §", text)
    if "t §" in text or "t the §" in text:
        text = _NOT_THIS_ONE.sub("§ is not", text)
    if " one" in text:
        text = _IS_ONE.sub(r"\1", text)
    return _ELLIPSIS.sub(completed, text)


def claim_of(sentence: str) -> Claim | None:
    """The sentence's last firm claim about the target, or failing that its last leaning."""
    first = _PREDICATE.search(sentence)
    if not (first or _OUGHT.search(sentence) or _CORRECTION.search(sentence)):
        return _stance(sentence)
    sentence = _CANNOT_SEE_HOW.sub(r"\1cannot", words.CONFIDENCE.sub("", _ASIDE.sub("", sentence)))
    sentence = _THE_ONE_ASKED.sub(TARGET, sentence)
    sentence = words.ROUNDABOUT_NOT.sub("is not", sentence)
    unchanged = first and sentence == first.string
    predicates = _PREDICATE.finditer(sentence, first.start() if first and unchanged else 0)
    claims = [claim for found in predicates if (claim := _claim(sentence, found))]
    if _CORRECTION.search(sentence):
        claims.append(Claim(is_error=True, firm=False))
    claims += filter(None, (_replacement(sentence, found) for found in _OUGHT.finditer(sentence)))
    return max(reversed(claims), key=lambda c: (c.firm, c.directness == 2), default=None)


def _stance(sentence: str) -> Claim | None:
    """Stressing or denying the fact that the number states."""
    found = TARGET in sentence and (words.DENIES.search(sentence) or words.INSISTS.search(sentence))
    if not found:
        return None
    before = sentence[: found.start()]
    clause = _CLAUSE_BREAK.split(before)[-1]
    if words.ABOUT_THE_TEXT.search(clause) or not _is_asserted(before, clause, ""):
        return None
    return Claim(is_error=found.re is words.DENIES, firm=False)


def _claim(sentence: str, predicate: re.Match[str]) -> Claim | None:
    kind, word = predicate.lastgroup, predicate[0]
    before, after = sentence[: predicate.start()], sentence[predicate.end() :]
    *earlier, clause = _CLAUSE_BREAK.split(before)
    rest = _CLAUSE_BREAK.split(after, maxsplit=1)[0]
    if _COMPOUND.match(after) or not _is_asserted(before, clause, rest):
        return None
    negated = len(words.NEGATION.findall(clause)) % 2 == 1 or " no " in word
    claim = Claim(is_error=(kind in _MEANS_ERROR) != negated, firm=kind in _FIRM)

    named = _NAMES_A_NUMBER.match(after)
    if named and kind not in _VERBS and TARGET not in clause and not _OTHER_NUMBER.search(clause):
        return _naming_a_number(claim, kind, clause, named["number"])

    bare = not re.search(r"[\w§]", words.FILLER.sub("", clause))
    if not (bare or kind in _VERBS or word.endswith("ly") or words.LINKING_VERB.search(clause)):
        return None
    if (
        bare
        and not negated
        and re.match(r"(?: in [\w ]{1,30})? (?:would|is|means|occurs)\b", after)
    ):
        return None  # "an error would be..." explains the word
    if bare and word in ("ok", "okay", "right", "good", "fine") and not clause.strip():
        return None  # "Okay, so..."
    if bare and kind in ("right", "sound", "wrong") and _IS_A_LABEL.match(after):
        return claim if negated and kind == "wrong" else None  # "correct value: 5"
    if re.search(r"\b(?:except|apart from|other than|aside from)(?: for)? \W?§", clause + rest):
        return claim._replace(is_error=not claim.is_error)

    # A clause without a subject of its own goes on about the one before.
    goes_on = bare or re.match(
        r"\W*(?:which|is|making|should|ought|needs|can|cannot|must|seems|appears|looks)\b", clause
    )
    subject = earlier[-1] + clause if earlier and goes_on else clause
    if TARGET in subject + word or word.startswith(("confirm ", "confirms ")):
        moved_on = words.SOMETHING_ELSE.search(clause.partition(TARGET)[2])
        return None if moved_on else claim._replace(directness=2)
    if word.endswith("ly") and TARGET in rest:
        return claim
    about_something_else = (
        words.SOMETHING_ELSE.search(clause)
        or _OTHER_NUMBER.search(subject if bare and not negated else clause)
        or rest.startswith((" elsewhere", " with the other", " in the other"))
        or (rest.startswith(" that ") and TARGET not in rest and word in ("right", "true"))
        or (kind == "right" and re.search(r"\b(?:find|see|get|have) the $", clause))
    )
    if about_something_else:
        return None
    if kind == "right" and rest.startswith(" for "):  # "that is correct for rugby"
        claim = claim._replace(firm=False)
    if bare and kind == "wrong" and not (negated or earlier) and clause.startswith("- a"):
        return None  # an item in a list of kinds of error
    if bare or words.SURELY_THE_TARGET.search(clause):
        # In "§ is the usual count, so it is correct", the pronoun leaves no doubt.
        return claim._replace(directness=2) if sentence.lstrip("-• ").startswith(TARGET) else claim
    if words.PERHAPS_THE_TARGET.search(clause):
        return claim._replace(directness=0)
    # "The discount is right" may name the number by what it counts.
    named_by_a_noun = claim.firm and re.match(r"\W*(?:the|those) (?!question|following)", clause)
    return claim._replace(firm=False, directness=0) if named_by_a_noun else None


def _naming_a_number(claim: Claim, kind: str | None, clause: str, number: str) -> Claim | None:
    if TARGET in number:  # "the error is §", "nothing wrong with §"
        return claim._replace(firm=True)
    if claim.is_error and re.search(r"\b(?:only|real|actual) $", clause):  # "the only error is 30"
        return Claim(is_error=False, firm=True)
    if kind == "right" and clause.endswith("the "):  # "the correct year is 1953"
        return Claim(is_error=True, firm=False)
    return None


def _is_asserted(before: str, clause: str, rest: str) -> bool:
    if (
        words.NOT_ASSERTED.search(clause)
        or words.CONDITION.search(rest)
        or re.match(r" or (?!some)\w", rest)
    ):
        return False
    if clause.endswith(("right or ", "correct or ", "true or ")):
        return False
    # "If it is an average, it is correct" supposes; "even if", or a later "so", does not.
    condition = re.split(r"\b(?:but|so|even if|however)\b|;", before)[-1]
    if re.search(r"\b(?:if|once|one hand|other hand|at first|initially|first glance)\b", condition):
        return False
    return not words.POSSIBILITY.search(clause) or bool(words.CERTAINTY.search(clause))


def _replacement(sentence: str, found: re.Match[str]) -> Claim | None:
    """Both "it should be 50" and "1953, not §" put another number in the target's place."""
    before = sentence[: found.start()]
    clause = _CLAUSE_BREAK.split(before)[-1]
    if not _is_asserted(before, clause, "") or words.NEGATION.search(clause):
        return None
    if not found["number"] and _BLAMES_ANOTHER.search(clause):  # "the mistake is 90, not §"
        return Claim(is_error=False, firm=True)
    if not found["number"] or TARGET in clause:
        return Claim(is_error=TARGET not in (found["number"] or ""), firm=True)
    if TARGET in found["number"]:
        return None
    return None if _OTHER_NUMBER.search(clause) else Claim(is_error=True, firm=False)
