"""Telling labels from quantities. No reader can know that `Note 7` or `IL-6` has a wrong number.

Each rule sees what stands before a number, the number, and what stands after it. The words are
English, but for the commonest references in German, French and Spanish.
"""

import re

_REACH = 48
_REACH_OF_A_BRACKET = 300
_LONGEST_LIST = 20


def _words(names: str) -> str:
    return f"(?:{'|'.join(names.split())})"


_MONTH = _words(
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? "
    "sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?"
)
_CURRENCY = _words(
    "USD EUR GBP JPY CNY RMB CHF CAD AUD NZD HKD SGD TWD NTD INR KRW SEK NOK DKK PLN CZK HUF RUB "
    "BRL MXN ZAR IDR MYR THB PHP NGN AED SAR ILS NIS TRY US Rs Rp RM kr Rmb"
)
_UNIT = _words(
    "times per.?cent percent(?:age)? (?:m|b|tr)illions? thousands? hundred mn bn points? "
    "(?:second|minute|hour|day|week|month|year|mile|yard|met(?:er|re)|dollar|euro|pound)s? "
    "inch(?:es)? feet [kcm]m [km]g people prozent millionen mal fois veces"
)
_IS_MEASURED = re.compile(rf" ?[%‰°€]|[ -]?{_UNIT}\b", re.IGNORECASE)

# "The table 3 times" and "we note 3 cases" hold no reference, so the word before these matters.
_PARTS = _words(
    "note footnote table figure section subsection chapter appendi(?:x|ce) annex page paragraph "
    "item equation theorem lemma algorithm article clause exhibit slide column row line step"
)
# "A phase 3 trial" holds a label, whatever comes before it.
_CLASSES = _words(
    r"type phase stage grade level tier version figs?\. tab\. sec\. eqn?s?\. pp?\. vol\. art\. "
    r"ch\. refs?\. para\. nr\. abb\. abbildung tabelle abschnitt kapitel seite artikel absatz "
    "anhang tableau chapitre tabla figura página sección capítulo artículo"
)
# Without their capital, these are ordinary verbs and nouns.
_TITLES = _words(
    r"Part Rule Form Schedule Topic Subtopic Regulation Directive Resolution Proposition Title "
    r"Definition Corollary Example Experiment Study Model Baseline Class Series Volume Box Suite "
    r"Task System PART RULE FORM SCHEDULE Nos?\. Number "
    r"Scope Route Highway Interstate Flight Windows \w*OS iPhone Boeing Airbus Fortune "
    r"IFRS IFRIC IAS ASC ASU AASB SFAS FRS SAB ISO IEC IEEE RFC S&P FTSE U\.S\.C\. CFR"
)
_NUMBERING = r"\d+(?:\.\d+)*[A-Za-z]?(?:\(\w{1,3}\))*"
_REFERENCE = re.compile(
    rf"""(?: \b(?: (?P<part>(?i:{_PARTS})) | (?i:{_CLASSES}) | {_TITLES} )
             (?P<plural>[sS]\b|(?<=pp\.)|(?<=s\.))? | [§¶№]+ | (?<!\w)\#(?=\d|\Z) )
         \s{{0,2}}
         (?: {_NUMBERING} (?: [-–] | \ (?i:or)\  | (?(plural)(?:,|,?\ and|\ to)\ |(?!)) ) )*
         \Z""",
    re.VERBOSE,
)
_NO_REFERENCE_AFTER = re.compile(
    rf"\b{_words('an? the this that each every per his her its their our my we i they also')} \Z",
    re.IGNORECASE,
)

# Not those of scripts without spaces, whose words all touch their numbers.
_LETTER = "[A-Za-zÀ-ÖØ-öø-ɏͰ-ԯ]"
_NAME_BEFORE = re.compile(rf"(?<!{_LETTER})(?P<name>{_LETTER}+)(?P<joint>[-‐‑_@]|\d+-|)\Z")
_NO_NAME = re.compile(rf"{_CURRENCY}|(?i:{_MONTH})")
_PREFIX = re.compile(_words("mid pre post early late end top under over sub age"), re.IGNORECASE)
_FACTOR_BEFORE = re.compile(r"\d ?[xh]\Z")
_NAME_AFTER = re.compile(
    r"[-‐‑](?![KMGT][WB]h?\b|[MG]Hz|[VWL]\b)[A-Z]{1,4}\b | [DG]\b | \([a-z]\) | [a-z]-\d",
    re.VERBOSE,
)
_EVENT_BEFORE = re.compile(rf"[a-z,] (?!{_CURRENCY} |(?i:{_MONTH}) )[A-Z]{{3,}} \Z")

_LINE_START = re.compile(r"(?:\A|\n)[ \t#*•>-]*\Z")
_HEADING_AFTER = re.compile(r"[.)](?:\s+\S|[A-Z])")
_FOOTNOTE_AFTER = re.compile(
    rf"""\.?\s*{_words("The This These We In For See As On Our (?:In|Ex)cludes Represents")}\b
       | [A-Z][a-z]{{2}}
       | \s+(?!(?i:{_MONTH})\b)[A-Z][a-z]+(?<!s)\ (?:[a-z]{{4}}|of\b|and\b)  # 12 Trade payables""",
    re.VERBOSE,
)
_AMOUNT_BEFORE = re.compile(
    rf"""(?: [$€£¥]\ ? | \b(?:{_CURRENCY}|(?:loss|losses|deficit)(?:\ of|\ was|\ were)?)\ ?
           | (?i:\b{_words("one two three four five six seven eight nine ten twelve twenty")})[ ]
           | teen[ ] )\(\Z""",
    re.VERBOSE,
)
_MARK_BEFORE = re.compile(r"(?:[a-z)”][,;]|[a-z][)”]|\^|\ \|\ )\Z", re.VERBOSE)
_IN_CITATION = re.compile(r"\[(?:[1-9]\d{0,2}(?:[,;] ?| ?[-–] ?))*\Z")
_CITATION_END = re.compile(r"(?:(?:[,;] ?| ?[-–] ?)\d{1,3})*\]")

_YEAR = re.compile(r"(?:19|20)\d\d")
_EARLIER_YEARS = r"(?:\d{4}[a-z]?[,;] )*\Z"
_ET_AL_BEFORE = re.compile(rf"\bet al\b\.?,? ?\(?{_EARLIER_YEARS}")
# This takes "Hungary (1989)" too. A lost target costs less than one that nobody could check.
_AUTHOR_BEFORE = re.compile(
    rf"(?:\b(?!(?i:{_MONTH})\b)[A-ZÀ-Þ][^\W\d]+(?:, | \()|\A\(){_EARLIER_YEARS}"
)
_CITED_YEAR_AFTER = re.compile(r"[a-z]?(?:, \d{4}[a-z]?)*[);]")


def is_label(passage: str, start: int, end: int) -> bool:
    """Whether the number there names or numbers something, and so measures nothing."""
    number, after = passage[start:end], passage[end : end + _REACH]
    if "," in number:
        return False
    # The NUL keeps a cut from passing for the start of the passage.
    before = passage[:start] if start <= _REACH else "\0" + passage[start - _REACH : start]
    before, after = before.replace("\xa0", " "), after.replace("\xa0", " ")
    if _is_in_a_name(before, number, after):
        return True
    if _IS_MEASURED.match(after.removeprefix(")")):
        return False
    return (
        _is_reference(before)
        or _starts_a_line(before, number, after)
        or _is_mark(before, number, after)
        or _is_cited(before, number, after)
        or _closes_no_bracket(passage, start, end)
    )


def _is_in_a_name(before: str, number: str, after: str) -> bool:
    """HbA1c, IL-6, 10-K and 401(k), but not RMB40m, mid-2019, 4x4 or 5mg."""
    if found := _NAME_BEFORE.search(before):
        name = found["name"]
        if _NO_NAME.fullmatch(name) or _FACTOR_BEFORE.search(before):
            return False
        if found["joint"] not in tuple("-‐‑"):
            return True
        is_proper = not name.islower() or name == "covid"
        return is_proper and not _PREFIX.fullmatch(name) and not _IS_MEASURED.match(after)
    is_money = before.endswith(tuple("$€£¥"))
    return number.isdigit() and not is_money and bool(_NAME_AFTER.match(after))


def _is_reference(before: str) -> bool:
    """Note 7, § 4, pages 12-14, and both numbers of Tables 2 and 3."""
    found = _REFERENCE.search(before)
    if found and found["part"] and found["part"].islower():
        return not _NO_REFERENCE_AFTER.search(before, 0, found.start())
    return bool(found)


def _starts_a_line(before: str, number: str, after: str) -> bool:
    """The numbers of headings, list items and footnotes, but not that of "10 Ways to Save"."""
    if before.endswith("(") and after.startswith(")"):
        before = before[:-1]
    if len(number.partition(".")[0]) > 2 or not _LINE_START.search(before):
        return False
    is_section = "." in number and after[:1].isspace() and after.lstrip()[:1].isupper()
    return is_section or bool(_HEADING_AFTER.match(after) or _FOOTNOTE_AFTER.match(after))


def _is_mark(before: str, number: str, after: str) -> bool:
    """(2), a footnote's mark after punctuation, and a page's number after a bar."""
    if not number.isdigit() or len(number) > 2:
        return False
    if before.endswith("(") and after.startswith(")"):
        return 0 < int(number) <= _LONGEST_LIST and not _AMOUNT_BEFORE.search(before)
    return bool(_MARK_BEFORE.search(before)) and (not after or not before.endswith(" "))


def _is_cited(before: str, number: str, after: str) -> bool:
    """[14], (Ono et al., 2019) and ACL 2020."""
    if not _YEAR.fullmatch(number):
        is_entry = number.isdigit() and number != "0"
        return is_entry and bool(_CITATION_END.match(after) and _IN_CITATION.search(before))
    return bool(
        _ET_AL_BEFORE.search(before)
        or (_CITED_YEAR_AFTER.match(after) and _AUTHOR_BEFORE.search(before))
        or _EVENT_BEFORE.search(before)
    )


def _closes_no_bracket(passage: str, start: int, end: int) -> bool:
    """As in "we 1) collect and 2) label"."""
    if end - start > 2 or passage[end : end + 1] != ")" or not passage[start - 1 : start].isspace():
        return False
    before = passage[max(start - _REACH_OF_A_BRACKET, 0) : start]
    return before.count("(") <= before.count(")")
