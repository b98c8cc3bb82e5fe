"""The value of one numeral, in digits or in words. It is taken whole, or it has none."""

import re
from fractions import Fraction

from text_to_num import text2num

SCALES = {
    "dozen": 12,
    "hundred": 100,
    **dict.fromkeys(("thousand", "k", "grand", "tausend", "tsd", "千"), 10**3),
    **dict.fromkeys(("万", "萬"), 10**4),
    "lakh": 10**5,
    **dict.fromkeys(("million", "mn", "mln", "mil", "mill", "mio", "millionen"), 10**6),
    "crore": 10**7,
    **dict.fromkeys(("亿", "億"), 10**8),
    **dict.fromkeys(
        ("billion", "bn", "bln", "b", "mrd", "milliard", "milliarde", "milliarden"), 10**9
    ),
    **dict.fromkeys(("trillion", "tn"), 10**12),
    "quadrillion": 10**15,
}
_PARTS = {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "hundredth": 100}
_PART = rf"(?:{'|'.join(_PARTS)})s?\b"
_SMALL = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b"
)
_LARGE = r"(?:hundred|thousand|million|billion|trillion)\b"
_WORDS = (
    rf"\b(?:{_SMALL}|a(?= (?:{_LARGE}|dozen)))"
    rf"(?:[ -](?:point )?{_SMALL}| {_LARGE}(?:(?:,| and)? {_SMALL}(?![ -]{_PART}))?){{0,20}}"
)
# Everything that hangs together, whether or not it turns out to be a number.
_DIGITS = (
    r"(?:\d{1,3}(?: \d{3}(?![\d/]))+|\d+|(?<![\w.])\.\d+)"
    r"(?:(?:[.,'_:]|[a-dfgi-wyz]|h(?!\d\d? ?m)| point )\d+)*"
)
_POWER = r"(?:e[-−+]?\d+|(?: ?[×x·] ?10)? ?\^ ?\(?[-−+]?\d+(?:\.\d+)?\)?)"
_FRACTION = rf"(?:\d+/\d+(?![.,]?\d)|(?:an?|{_SMALL})[ -]{_PART})"
NUMERAL = rf"""(?x:
    (?P<half>\b(?:half(?=\ a\ )|a\ {_PART}(?=\ of\ a\ ))(?:\ of)?\ a(?=\ {_LARGE}|\ dozen))
  | (?P<whole>(?-x:{_DIGITS}|{_WORDS}))
    (?: (?P<power>(?-x:{_POWER}))
      | (?:\ and\ |[ -])(?P<added>(?-x:{_FRACTION}))
      | (?P<under>(?-x:(?: ?/ ?{_DIGITS})+))
      | [ -](?P<part>{_PART})
    )?
)"""

_DECIMAL_POINT = re.compile(
    r"(?:\d*|[1-9]\d{0,2}(?:([, '_])\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?"
)
_DECIMAL_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:([. '])\d{3})(?:\1\d{3})*)(?:,\d+)?")
# In English text, 12,5000 is more likely a slip than twelve and a half.
_STRAY_COMMA = re.compile(r"[1-9]\d*,\d{3,}")
_LONGEST = 150
_HIGHEST_POWER = 100


def value_of(numeral: re.Match[str], decimal_comma: bool) -> Fraction | None:
    """Of a match of `NUMERAL`. `decimal_comma` settles what 1.500 and 1,500 mean."""
    if len(numeral[0]) > _LONGEST:
        return None
    try:
        value = _value(numeral, decimal_comma)
    except (ValueError, ZeroDivisionError):
        return None
    return value if value < 10**_HIGHEST_POWER else None


def _value(numeral: re.Match[str], decimal_comma: bool) -> Fraction:
    if numeral["half"]:
        return _fraction("a " + numeral["half"].removeprefix("a ").split()[0])
    whole = numeral["whole"]
    value = _in_words(whole) if whole[0].isalpha() else _in_digits(whole, decimal_comma)
    if power := numeral["power"]:
        exponent = int(re.split("[e^]", power)[1].strip(" ()").replace("−", "-"))
        if abs(exponent) > _HIGHEST_POWER:
            raise ValueError(power)
        return value**exponent if power.lstrip()[0] == "^" else value * Fraction(10) ** exponent
    if numeral["added"]:
        return value + _fraction(numeral["added"]) * SCALES.get(whole.rpartition(" ")[2], 1)
    if numeral["under"]:
        return value / _in_digits(numeral["under"].strip("/ "), decimal_comma)
    return value * _fraction(f"a {numeral['part']}") if numeral["part"] else value


def _in_digits(digits: str, decimal_comma: bool) -> Fraction:
    digits = digits.replace(" point ", ".").removesuffix(":00")
    may_be_comma = _DECIMAL_COMMA.fullmatch(digits)
    if _DECIMAL_POINT.fullmatch(digits) and not (decimal_comma and may_be_comma):
        return Fraction(re.sub("[, '_]", "", digits))
    if may_be_comma and (decimal_comma or not _STRAY_COMMA.fullmatch(digits)):
        return Fraction(re.sub("[. ']", "", digits).replace(",", "."))
    raise ValueError(digits)


def _in_words(words: str) -> Fraction:
    whole, _, decimals = re.sub(r"\Aa\b", "one", words).replace(",", "").partition(" point ")
    value = Fraction(text2num(whole, "en"))
    if not decimals:
        return value
    *digits, last = decimals.split()
    scale = SCALES.get(last, 1)
    digits += [last] * (scale == 1)
    return (value + Fraction("0." + "".join(str(text2num(d, "en")) for d in digits))) * scale


def _fraction(text: str) -> Fraction:
    if "/" in text:
        return Fraction(text)
    count, part = re.split("[ -]", text)
    return Fraction(1 if count in ("a", "an") else text2num(count, "en"), _PARTS[part.rstrip("s")])
