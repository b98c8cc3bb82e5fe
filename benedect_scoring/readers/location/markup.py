"""Reducing LaTeX, Markdown, HTML and JSON to plain text, without joining or parting any digits.

Replies mix these freely, and use `$` and `%` for themselves, so no parser of one language serves.
Every repeat is bounded or stops at a delimiter, which keeps the time linear.
"""

import html
import re
import unicodedata

_SYMBOLS = {
    **dict.fromkeys(("times", "cdot"), "×"),
    **dict.fromkeys(("approx", "simeq"), "≈"),
    **dict.fromkeys(("to", "rightarrow", "longrightarrow", "implies"), "→"),
    **dict.fromkeys(("le", "leq"), "≤"),
    **dict.fromkeys(("ge", "geq"), "≥"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    **dict.fromkeys(("quad", "qquad", "thinspace", "enspace", "space", "sim"), " "),
    **{
        "div": "÷",
        "over": "/",
        "pm": "±",
        "lt": "<",
        "gt": ">",
        "pounds": "£",
        "euro": "€",
        "newline": "\n",
    },
}
_STYLE = re.compile(
    r"boxed|[fm]box|text\w*|math\w*|bm|bf|rm|it|boldsymbol|emph|underline|num|si|qty|left|right"
    r"|displaystyle|large|huge|big+|hline|ldots|dots|checkmark|negthinspace|operatorname"
)
_HTML = "answer|b|i|u|em|strong|code|span|mark|pre|ul|ol|table|tbody|thead|td|th|final_answer"
_PLAIN_ARGUMENT = re.compile(r"-?[\d.,]+")
_DOLLAR = "\ue000"  # one that is known to be money


def _macro(found: re.Match[str]) -> str:
    """An unknown one stays, since it may change the number beside it."""
    name = found[1].lower()
    return _SYMBOLS.get(name) or ("" if _STYLE.fullmatch(name) else found[0])


def _fraction(found: re.Match[str]) -> str:
    parts = (part.strip("{} ") for part in found.groups())
    return " " + "/".join(p if _PLAIN_ARGUMENT.fullmatch(p) else f"({p})" for p in parts)


def _compatible(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0])


def _rows(table: re.Match[str]) -> str:
    rows = (row.strip("| ").split("|") for row in table[1].splitlines())
    return "".join(f"\nwrong: {row[0]}\nshould be: {row[1]}\n" for row in rows if len(row) > 1)


_ARGUMENT = r"(\{(?:[^{}]|\{[^{}]{0,40}\}){0,60}\}|\d)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in [
        # Unicode. Left to itself, NFKC would turn 10⁶ into 106 and 3½ into 31/2.
        (r"(?<=[a-z])[²³]", "sq"),
        (r"[⁰¹²³⁴-⁹]{1,3}[⁄/][₀-₉]{1,3}|[¼-¾⅐-⅞]", lambda found: " " + _compatible(found)),
        (r"[⁻⁺]?[⁰¹²³⁴-⁹]+", lambda found: "^" + _compatible(found)),
        (r"[^\x00-\x7f]{1,30}", _compatible),
        (r"[\u200b-\u200f\u2060\ufeff\xad\ufe0f]", ""),
        (r"[‘’]", "'"),
        (r"[⁄∕]", "/"),
        (r"[\u2010-\u2012]", "-"),
        (r"[^\S\n]+", " "),
        # LaTeX.
        (r"\\n(?=wrong|should)|\\\\(?![a-z$%(),])(?:\[\w{1,5}\])?", "\n"),
        (r"\\+\$", _DOLLAR),
        (r"\$\$|\\+[\[\]()!]|\\(?:text)?color\{\w{1,20}\}", ""),
        (r"\$([^$\n]{0,300}[^\s$])\$(?!\d)", r"\1"),
        (_DOLLAR, "$"),
        (r"\\(?:begin|end)\{\w{1,12}\*?\}(?:\{[lcr| ]{1,9}\})?", "\n"),
        (r"(?<=\d)\{([,.])\} ?(?=\d)|(?<=\d)(,)\\[,;: ] ?(?=\d{3})", r"\1\2"),
        (r"\\[,;: ]|\\hspace\{[\w.]{1,9}\}", " "),
        (r"(?<=[\d)%]) (?:~|\\sim\b) ?(?=[$€£]?\d)", " ≈ "),
        (r"\\+(?=[%&#_{}\"])", ""),
        (r"\^\{?\\circ\}?", "°"),
        (r"(?:~~[^~\n]{1,40}~~|\\cancel\{[^{}]{1,40}\})(?= ?[*$£€]{0,3}\d)", ""),  # struck out
        (rf"\\(?:[dtcs]|nice)?frac ?{_ARGUMENT} ?{_ARGUMENT}", _fraction),
        (r"\\([a-z]+)", _macro),
        (r"\} ?\{|~", " "),
        (r"[{}]", ""),
        (r"(?:(?<=[a-z])|(?<=[a-z] ))\^[23]", "sq"),
        (r"(?<=:) ?&|^ ?&|&(?= ?[:=])", " "),
        # HTML, and the prompt's own brackets.
        (r"<sup>", "^"),
        (r"<(wrong|should[_ ]?be)(?:_number)?>", r"\n\1: "),
        (rf"</?(?:{_HTML}|sup)(?: [^<>\n]{{0,80}})?>", ""),
        (r"<(?:br ?/?|p|div|li|tr|/\w{1,20})>", "\n"),
        (r"<?the (?:number as it is written(?:, or none)?|right number(?= ?[>:]))[>:]?", ""),
        (r"<{1,2}([^<>\n]{1,200})>{1,2}(?![ =]{0,2}\d)", r"\1"),
        # Markdown and JSON.
        (r"(?<=\d)\*\*(?=\d{1,3}(?![\d*]))", "^"),
        (r"(?<=[\d)])(?:\*| \* )(?=[\d(])", " × "),
        (r"```[a-z]{0,8}$|^ ?> |[*`\"“”«»]|(?<!\w)'|'(?!\w)", ""),
        (r"(?<![^\W_])_{1,3}|_{1,3}(?![^\W_])", ""),
        (r" {2,}", " "),
        (
            r"^ ?\| ?wrong[^|\n]{0,20}\| ?(?:should be|correct)[^\n]{0,60}\n[-:| ]{3,200}\n"
            r"((?: ?\|[^\n]*\n?)+)",
            _rows,
        ),
        # Only a capital tells millions from metres.
        (r"(?<=\d) ?(?-i:MM?)\b", " million"),
    ]
]
_ENTITY = re.compile(r"&#?\w{1,8};")


def plain(text: str) -> str:
    """In lower case."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return text.lower().strip()
