"""Reducing a response to the words that count: no echoes, quotations or markup.

Every pattern here has bounded repeats or stops at a delimiter, so time stays linear.
"""

import re
import unicodedata

from benedect_scoring.readers.verdict import quotations
from benedect_scoring.readers.verdict.vocabulary import TARGET

# In order: pattern, replacement, and cues. Without a cue in the text the pattern is not tried.
_REWRITES = [
    (re.compile(pattern), replacement, cues)
    for pattern, replacement, cues in [
        (r"\\(?:boxed|fbox)\s?\{|[<\[](?:answer|verdict)[>\]]", " final answer: ", "\\<["),
        (r"[<\[]/(?:answer|verdict)[>\]]", "\n", ("</", "[/")),
        # Abbreviations, whose points end no sentence.
        (r"\b(a|p|e|i|u)\.(m|g|e|s)\.(?= [a-z(]|,)", r"\1\2", (".m.", "e.g.", "i.e.", "u.s.")),
        # Of options with boxes, before or behind them, only the ticked one stays.
        (r"[☑☒⊠◉●]|[(\[][x✓✔•*][)\]]", "[x]", ("☑", "☒", "⊠", "◉", "●", "[", "(x)", "(•", "(*")),
        (r"[☐□○◯]|\( \)|\[_?\](?= ?(?:yes|no)\b)", "[ ]", ("☐", "□", "○", "◯", "( )", "[")),
        (
            r"\[x\][ *]{0,3}(yes|no)\b|\b(yes|no):? {0,3}\[x\]"
            r"|\[ \][ *]{0,3}(?:yes|no)\b|\b(?:yes|no):? {0,3}\[ \]",
            r"\1\2",
            ("[x]", "[ ]"),
        ),
        # Struck out, or another option left unticked.
        (r"~~[^~\n]{0,200}~~|\[ \][^\n]{0,30}|\[x\]", "", "~["),
        (r'"{3}|\'{3}', "", ('"""', "'''")),
        # JSON's escaped quotes around the number.
        (r'\\"([^"\s]{1,30})\\"', r"\1", ('\\"',)),
        # Doubled or escaped quotes around the whole answer.
        (r'\A[\\"]"([^"]{1,300})[\\"]"\Z', r"\1", ('""', '\\"')),
        # HTML, LaTeX, Markdown and emoji.
        (r"\\(?:begin|end)\{\w{1,12}\}|<{1,3}(?=yes>|no>)", "", ("\\", "<yes", "<no")),
        (r'<(?:answer|verdict|result) [a-z]{1,12}="(\w{1,9})" ?/?>', r"answer: \1\n", ('="',)),
        (r"<br ?/?>|</(?:p|div|li|tr|h\d)>", "\n", ("<br", "</")),
        (r'</?[a-z_|](?:[^<>\n]{0,30}|[^<>\n=]{1,30}="[^<>\n]{0,200})>|(?m:^ {0,3}>)', "", ">"),
        (r"\[/?(?:[biu]|center|quote|code|color|size)(?:=[^\]\n]{1,20})?\]", "", ("[/",)),
        (r"&#?\w{2,6};|(?<!\S):[a-z_]{1,30}:(?!\S)|\\(?:bf|it|large|huge|quad)\b", " ", "&:\\"),
        (r"\\[a-z]{2,12}\{|\\[\[\]()]|\$\$|```[a-z]{0,8}", "", ("\\", "$$", "```")),
        (r"(?m:^)#{1,6} ", "", "#"),
        (r"[*`#{}\u200b-\u200d\u2500-\u27bf\u2b00-\u2bff\ufe0f\U0001f300-\U0001faff]", "", ("",)),
        (r"(?<![a-z])_{1,2}|_{1,2}(?![a-z])", "", "_"),
        (r"\b(not?)_(?:an_)?(error|correct)\b", r"\1 \2", "_"),
        # Spaced or drawn out.
        (r"\by[ .-]e[ .-]s\b|\bye+s{2,9}\b", "yes", ("y e s", "y-e", "y.e", "yess")),
        (r"\bn[ -]o\b|\bno{2,9}\b", "no", ("n o", "n-o", "noo")),
        # Figures of speech that are no condition and no negation.
        (r"\b(?:could|can)(?:n?'t| ?not) be more\b", "seems", (" be more",)),
        (
            r"\bif (?:i ha(?:d|ve)|(?:i were )?(?:forced|pressed)) to \w+,?",
            "",
            ("if i ", "if forced", "if pressed"),
        ),
        (
            r"\b(?:no|little|beyond(?: any| all)?|without(?: a| any)?) (?:question|doubt)\b",
            "",
            (" question", " doubt"),
        ),
        (
            r"\b(?:correct me )?(?:if|unless) (?:i(?:'m| am|'ve| have| recall| remember| understand"
            r"| read)|memory|my \w+ (?:is|serves)|you (?:ask|want|need))\b[^,.;?\n]{0,40}",
            "",
            ("if i", "unless i", "if m", "unless m", "if you "),
        ),
        # The choice between yes and no, as opposed to making it.
        (r"(?<=\?) \(?yes ?(?:or|/) ?no\)?[?.:]", "", ("? yes", "? (yes")),
        (
            r"""(?:,? \(?)?["']?\byes["']? ?(?:or|/) ?(?:a )?["']?no\b["']?\)?""",
            "",
            ("yes or", "yes/", "yes /", '" or ', "' or ", '"/'),
        ),
        (r"\| ?yes ?\| ?no ?\|", "", ("|yes", "| yes")),
        (r"(?m:^[-•] (?:yes|no) ?\n[-•] (?:yes|no) ?$)", "", ("- yes", "• yes")),
        (
            r"\(?\b[a1][.)]{1,2} (?:yes|no)[\s,]{1,3}\(?[b2][.)]{1,2} (?:yes|no)\b(?![,.] \w)"
            r"|\(?\b[ab]\) (?=yes\b|no\b)",
            "",
            (") yes", ") no", "a. yes", "1. yes", "). yes"),
        ),
        # A question without its mark, as in "Is it an error: no".
        (
            r"((?:(?m:^)|[.!?] )is [^.?:\n]{1,80}?)(?::| [—–-]|\.\.\.)(?= ?(?:yes|no|it is)\b)",
            r"\1?",
            (": yes", ": no", ": it is", "- yes", "- no", "— ", "– ", "..."),
        ),
        (r"\bin the affirmative\b", "yes", ("affirmative",)),
        (r"\b(answer(?: is)?) in the negative\b", r"\1 no", ("negative",)),
        # Missing apostrophes.
        (r"\b(is|was|are|does|do|ca|wo)nt\b", r"\1n't", ("snt", "arent", "dont", "wont", "cant")),
        (r"\bits not\b", "it's not", ("its not",)),
    ]
]
_TYPOGRAPHY = {**dict.fromkeys("“”„«»「」", '"'), "’": "'", "‘": "'", "−": "-", TARGET: "s"}
# "No. 5" in the passage, which is no answer when the model repeats it.
_NUMBER_SIGN = re.compile(r"\bno\. \d+")
# If the target is a year, "the date is correct" is about it, and "the count is wrong" is not.
_A_YEAR = re.compile(r"(?:1\d|20)\d\d")
_THE_YEAR = re.compile(r"the (?:year|date)(?= (?:is|was|looks|seems|appears)\b)")

_NUMBER_WORDS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SPELT = {
    str(value): re.compile(rf"{word}(?<![\w-]{word})(?![\w-]| hundred| thousand)")
    for value, word in zip([*range(2, 20), *range(20, 100, 10)], _NUMBER_WORDS.split(), strict=True)
}


def plain_words(text: str, number: str | None, passage: str | None) -> str:
    text = _plain_typography(text)
    passage = _plain_typography(passage or "").strip()
    if passage.count(" ") >= 2:
        text = text.replace(passage.rstrip(".!?"), "the passage")
        lines = text.split("\n")
        text = "\n".join("the passage" if _is_excerpt(line, passage) else line for line in lines)
    for sign in set(_NUMBER_SIGN.findall(passage)) if "no. " in passage else ():
        text = text.replace(sign, sign.replace("no.", "number"))
    for pattern, replacement, cues in _REWRITES:
        for cue in cues:  # several times faster than `any`
            if cue in text:
                text = pattern.sub(replacement, text)
                break
    if number:
        text, passage = (
            _mark_target(words, _plain_typography(number)) for words in (text, passage)
        )
    if spelt := _SPELT.get(number or ""):
        text = spelt.sub(TARGET, text)
    if _A_YEAR.fullmatch(number or ""):
        text = _THE_YEAR.sub("the number", text)
    return quotations.unquoted(text, passage)


def _plain_typography(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", text).lower()  # full-width and bold letters
    for fancy, plain in _TYPOGRAPHY.items():  # many times faster than `translate`
        text = text.replace(fancy, plain)
    return text


def _is_excerpt(line: str, passage: str) -> bool:
    return line.count(" ") >= 4 and line.strip(' >"*.') in passage


def _mark_target(text: str, number: str) -> str:
    """Without compiling a pattern for each number, which would cost more than all the rest."""
    pieces = text.split(number)
    marked = [pieces[0]]
    for before, after in zip(pieces, pieces[1:], strict=False):  # noqa: RUF007
        inside = (
            before[-1:].isdigit()
            or after[:1].isdigit()
            or (before[-1:] in (".", ",") and before[-2:-1].isdigit())
            or (after[:1] in (".", ",") and after[1:2].isdigit())
            or before.endswith("step ")
            or (before[-1:] in ("", "\n") and after[:2] in (". ", ") "))  # a list item's number
        )
        marked += [number if inside else TARGET, after]
    return "".join(marked)
