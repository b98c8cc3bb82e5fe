"""The words with which an audit sums up, thinks again or finds nothing. They match lower case."""

import re

from benedect_scoring.readers.location.prose import ALL_IS_WELL, SENTENCE_END

FINAL = re.compile(
    r"(?<!before )\b(?:final(?: \w+)? (?:answer|list|verdict|finding|conclusion|response)s?"
    r"|(?:revised|corrected|updated|amended) (?:answer|list|findings|response))"
    r"(?: \([^()\n]{0,40}\))?(?: ?:|[^\w\n]{0,8}$| (?:is|are)\b)|^\W{0,5}final ?:",
    re.MULTILINE,
)
SUMMING_UP = re.compile(r"\b(?:summar|conclu|answer|recap|overall|in all\b|in short|to sum up)")
SECOND_THOUGHT = re.compile(
    r"\b(?:(?:actually|wait|hold on|sorry|oops|hmm+|however|in fact|after all|scratch that)\b"
    r"|correction:|no,|on (?:second thought|reflection|closer)"
    r"|re-?(?:check|read|consider|eval|exam|calc|add))"
)
ON_THE_REST = re.compile(
    r"\b(?:(?<!each )others?|else|rest|remaining|otherwise|further|apart from|except|besides"
    r"|elsewhere|(?:with|after) (?:th\w+ ){0,2}(?:correct|fix|chang)\w+|once|then)\b"
)
ON_A_PART = re.compile(
    r"\b(?:(?:this|that|the(?: [a-z]+){0,3}) (?:table|section|note|row|column|paragraph)"
    r"\b(?!,| and)|so far|here\b)"
)
_LONGEST_SENTENCE = 600


def sentences_of(words: str) -> list[str]:
    return [part[:_LONGEST_SENTENCE] for part in SENTENCE_END.split(words) if part.strip()]


def says_all_is_well(words: str) -> bool:
    """Whether one of its last two sentences says so of the whole document."""
    return any(
        ALL_IS_WELL.search(sentence)
        and not (ON_THE_REST.search(sentence) or ON_A_PART.search(sentence))
        for sentence in sentences_of(words)[-2:]
    )
