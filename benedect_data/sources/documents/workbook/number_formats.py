"""A cell's value as its number format displays it (ECMA-376, part 1, 18.8.31), in English."""

import calendar
import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(r'(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.')
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d*\.?\d+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DATE_PART = re.compile(r"(?i)y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_COLOUR = re.compile(r"(?i)\[(?:red|blue|green|cyan|magenta|yellow|color ?\d+)\]")
_SPLIT_SECONDS = re.compile(r"(?<=ss)\.0+")
_DIGITS = frozenset("0#?")
_BUILT_IN = {
    # These follow the reader's region, so they get the one order that cannot be misread.
    "mm-dd-yy": "yyyy-mm-dd",
    "m/d/yy h:mm": "yyyy-mm-dd h:mm",
    # openpyxl's copy of Excel's accounting format lacks its semicolons.
    r'_("$"* #,##0.00_)_("$"* \(#,##0.00\)_("$"* "-"??_)_(@_)': '$#,##0.00;$(#,##0.00);$"-"',
}
_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)

_Section = tuple[str, ...]


def displayed(value: object, code: str, epoch: datetime) -> str:
    """Padding is left out, and a number that only its colour shows to be negative gets a sign."""
    sections = _sections(code)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        from openpyxl.utils.datetime import to_excel

        value = to_excel(value, epoch)
    if not isinstance(value, int | float):
        if len(sections) < 4 and "@" not in sections[-1]:
            return str(value)
        return "".join(str(value) if t == "@" else _literal(t) for t in sections[-1])
    # Excel keeps 15 digits, which is why it rounds 2.675 up.
    number = Decimal(f"{value:.15g}")
    if not number.is_finite():
        return "#NUM!"
    section, signed = _choose([s for s in sections[:3] if "@" not in s] or [("General",)], number)
    if _DIGITS.isdisjoint(section) and any(map(_DATE_PART.fullmatch, section)):
        return _date(section, value, epoch)
    text = _number(section, abs(number))
    return "-" + text if signed and re.search("[1-9]", text) else text


@lru_cache(maxsize=1024)
def _sections(code: str) -> tuple[_Section, ...]:
    sections: list[list[str]] = [[]]
    code = _SPLIT_SECONDS.sub("", _BUILT_IN.get(code, code) or "General")
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _choose(sections: list[_Section], number: Decimal) -> tuple[_Section, bool]:
    """The section for a number, and whether a minus sign goes before it."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, s)), None) for s in sections]
    if any(conditions):
        for index, (section, test) in enumerate(zip(sections, conditions, strict=True)):
            if test is None and index == 1 and len(sections) == 3 and number >= 0:
                continue
            if test is None or _COMPARISONS[test[1]](number, Decimal(test[2])):
                return section, number < 0 and not re.search("[-−(]", _literals(section))
        return ("General",), number < 0
    if number < 0 and len(sections) > 1:
        coloured = any(map(_COLOUR.fullmatch, sections[1]))
        return sections[1], coloured and _literals(sections[1]) == _literals(sections[0])
    return sections[2 if number == 0 and len(sections) > 2 else 0], number < 0


def _literals(section: _Section) -> str:
    return "".join(_literal(token) for token in section if token not in "0#?,.").strip()


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if token[0] in "_*":
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _rounded(number: Decimal, places: int) -> str:
    return f"{number.quantize(Decimal(1).scaleb(-places), context=_WIDE):f}"


def _general(number: Decimal) -> str:
    """As in a column that is wide enough, where a fraction gets eleven characters."""
    text = _rounded(number, max(9 - max(number.adjusted(), 0), 0))
    return text.rstrip("0").rstrip(".") if "." in text else text


def _number(section: _Section, number: Decimal) -> str:
    number = number.scaleb(2 * section.count("%"))
    lowered = [token.lower() for token in section]
    places = [index for index, token in enumerate(section) if token in _DIGITS]
    if "general" in lowered or not places:
        return "".join(_general(number) if t.lower() == "general" else _literal(t) for t in section)
    if "/" in section[places[0] : places[-1] + 2]:
        return _fraction(section, number)
    for mark in {"e+", "e-"} & set(lowered):
        at = lowered.index(mark)
        return _scientific(section[:at], section[at], section[at + 1 :], number)
    point = section.index(".") if "." in section else places[-1] + 1
    tokens, grouped = list(section), False
    for index, token in enumerate(section):
        if token == "," and index > places[0] and (section[index - 1] in "0#?,."):
            tokens[index] = '""'
            if any(index < place < point for place in places):
                grouped = True
            else:
                number = number.scaleb(-3)
    whole, _, decimals = _rounded(number, sum(place > point for place in places)).partition(".")
    after = _decimals(tokens[point + 1 :], decimals) if "." in section else None
    if after is None:
        return _whole(tokens[:point], whole, grouped) + "".join(map(_literal, tokens[point:]))
    # Excel shows "5." for 5 in the format 0.##, where the point would end a sentence.
    return _whole(tokens[:point], whole, grouped) + "." * after[:1].isdigit() + after


def _whole(tokens: list[str], digits: str, grouped: bool) -> str:
    """Fills the placeholders from the right. The first takes all the digits that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    zeros = next((len(places) - n for n, at in enumerate(places) if tokens[at] == "0"), 0)
    digits = digits.lstrip("0").zfill(zeros)
    parts = [_literal(token) for token in tokens]
    for count, at in enumerate(reversed(places)):
        parts[at] = digits[-count - 1 : len(digits) - count] if count < len(digits) else ""
    if not places:
        return "".join(parts) + digits
    parts[places[0]] = digits[: max(len(digits) - len(places) + 1, 0)]
    if grouped:
        parts[places[0] : places[-1] + 1] = [re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)]
    elif not parts[places[0]]:
        # Separators that were typed into the format, as in #\ ##0, have nothing to separate.
        first = next((at for at in places if parts[at]), places[-1])
        parts[places[0] : first] = [part.strip() for part in parts[places[0] : first]]
    return "".join(parts)


def _decimals(tokens: list[str], digits: str) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    zeros = max((n + 1 for n, at in enumerate(places) if tokens[at] == "0"), default=0)
    digits = digits.rstrip("0").ljust(zeros, "0")
    parts = [_literal(token) for token in tokens]
    for count, at in enumerate(places):
        parts[at] = digits[count : count + 1]
    return "".join(parts)


def _scientific(mantissa: _Section, mark: str, exponent: _Section, number: Decimal) -> str:
    point = mantissa.index(".") if "." in mantissa else len(mantissa)
    step = max(sum(token in _DIGITS for token in mantissa[:point]), 1)
    places = sum(token in _DIGITS for token in mantissa[point:])
    power = number.adjusted() // step * step if number else 0
    if Decimal(_rounded(number.scaleb(-power), places)) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    digits = _whole(list(exponent), str(abs(power)), False)
    return _number(mantissa, number.scaleb(-power)) + mark[0] + sign + digits


def _fraction(section: _Section, number: Decimal) -> str:
    code = "".join(map(_literal, section))
    form = re.search(r"([#0?,]+ +)?[#0?]+/(?:([1-9]\d*)|([#0?]+))", code)
    if not form:
        return _general(number)
    if form[2]:
        under = int(form[2])
    else:
        under = Fraction(number).limit_denominator(10 ** len(form[3]) - 1).denominator
    over = int(_rounded(number * under, 0))
    whole, over = divmod(over, under) if form[1] else (0, over)
    text = f"{whole or ''} {over}/{under}".strip() if over else str(whole)
    return code[: form.start()] + text + code[form.end() :]


def _date(section: _Section, serial: float, epoch: datetime) -> str:
    from openpyxl.utils.datetime import from_excel

    if not 0 <= serial < 2_958_466:
        return "########"
    seconds = round(serial * 86400)
    day = from_excel(max(seconds // 86400, 1), epoch)
    hour = seconds // 3600 % 24
    parts = [(at, token.lower()) for at, token in enumerate(section) if _DATE_PART.fullmatch(token)]
    shown = [_literal(token) for token in section]
    for at, token in enumerate(section):
        if token.lower() in ("am/pm", "a/p"):
            shown[at] = token.upper().split("/")[seconds % 86400 >= 43200]
            hour = hour % 12 or 12
    kinds = " " + "".join(token.strip("[")[0] for _, token in parts) + " "
    for index, (at, token) in enumerate(parts):
        before, kind, after = kinds[index], kinds[index + 1], kinds[index + 2]
        if token[0] == "[":
            shown[at] = str(seconds // {"h": 3600, "m": 60, "s": 1}[kind]).zfill(len(token) - 2)
        elif kind == "y":
            shown[at] = str(day.year)[2 if len(token) < 3 else 0 :]
        elif len(token) > 2 and kind in "md":
            name = (
                calendar.month_name[day.month] if kind == "m" else calendar.day_name[day.weekday()]
            )
            shown[at] = name[: {"mmm": 3, "ddd": 3, "mmmmm": 1}.get(token)]
        else:
            month = seconds // 60 % 60 if before == "h" or after == "s" else day.month
            count = {"m": month, "d": day.day, "h": hour, "s": seconds % 60}[kind]
            shown[at] = str(count).zfill(min(len(token), 2))
    return "".join(shown)
