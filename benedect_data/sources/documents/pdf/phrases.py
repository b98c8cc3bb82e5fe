"""A page's words as lines of phrases. A phrase is a run of words that could be one table cell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from benedect_data.sources.documents.lines import Run, line_of
from benedect_data.sources.documents.pdf.words import BLACKED_OUT, UNKNOWN, Word
from benedect_data.sources.documents.styles import Font
from benedect_data.sources.documents.texts import CURRENCY, is_figure

_LEADER = re.compile(r"[.·_]{4,}|…{2,}\.*")
_UNREAD = re.compile(f"[{UNKNOWN}{BLACKED_OUT}]")
_RULE = re.compile(r"[-=_─━═]{4,}|[|│]")
_SIGN = re.compile(rf"\(?{CURRENCY}\(?")
_TOUCHING_SIGN = re.compile(r"(?:[\d)%]|N/A)\$$")
_CLOSING = re.compile(r"\)?%\)?|\)")
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3} \d{3}(?!\d|[.,]\d{3}[.,])")
_PAIR = re.compile(r"[-−]?\d[\d.,]*%? ?(?:± ?[\d.,]+%?|\([-−–\d.,% ]+\))")
_YEAR = re.compile(r"(?:19|20)\d\d(?:[⁰¹²³⁴-⁹*A-Za-z]*| ?\(\w\))|[$€£]['’]?000s?")
_MARK = re.compile(r"[-−]?[\d,– ]{1,8}|(?:[(\[]\w\w?[)\]][, ]*)+|[\w*∗†‡§®™%]{1,3}(?:, ?\w)*")


@dataclass(slots=True)
class Phrase(Word):
    # The order of its last word.
    last: int
    figure: bool = False
    # Where a currency sign stands apart, before its figure.
    sign: float | None = None
    # Whether dots lead to it.
    led: bool = False

    @property
    def amount(self) -> bool:
        """A figure that cannot be the heading of a column."""
        return self.figure and not _YEAR.fullmatch(self.text)

    def overlaps(self, left: float, right: float) -> bool:
        return self.left < right and left < self.right


@dataclass(slots=True)
class Line:
    phrases: list[Phrase]

    @property
    def left(self) -> float:
        return self.phrases[0].left

    @property
    def right(self) -> float:
        return self.phrases[-1].right

    @property
    def y(self) -> float:
        return self.phrases[0].y

    @property
    def size(self) -> float:
        return max(self.phrases, key=lambda phrase: len(phrase.text)).size

    @property
    def bold(self) -> bool:
        return all(phrase.bold for phrase in self.phrases)

    @property
    def solid(self) -> bool:
        """Whether it has no gap that is wider than those between words."""
        return all(b.left - a.right < 0.9 * b.size for a, b in pairwise(self.phrases))

    @property
    def text(self) -> str:
        """Numbers that stand well apart must not read as one with spaces between its thousands."""
        parts = [self.phrases[0].text]
        for before, after in pairwise(self.phrases):
            apart = after.left - before.right > 3 * after.space or not self.solid
            fuses = before.text[-1].isdigit() and after.text[0].isdigit()
            parts += ["; " if apart and fuses else " ", after.text]
        return "".join(parts)


def lines_of(words: list[Word]) -> list[Line]:
    """From the top down. A line here runs across the page, through all columns of prose."""
    baselines: list[list[Word]] = []
    for word in sorted(_with_wrapped_signs(words), key=lambda word: word.y):
        if not baselines or word.y - baselines[-1][0].y > 0.15 * word.size:
            baselines.append([])
        baselines[-1].append(word)
    rows = [sorted(row, key=lambda word: word.left) for row in baselines]
    rows = [list(_without_doubles(row)) for row in rows]
    _attach_marks(rows)
    lines = (Line(_phrases(row)) for row in rows)
    return [line for line in lines if line.phrases]


def _with_wrapped_signs(words: list[Word]) -> list[Word]:
    """A narrow cell may break between a sign and its figure, which would then be in no row."""
    kept = words[:1]
    for sign, word in pairwise(words):
        below = 0.8 < (word.y - sign.y) / word.size < 1.6
        near = word.left - word.size < sign.left < word.right
        if below and near and _SIGN.fullmatch(sign.text) and _is_figure(word.text):
            gap = " " * sign.text[-1].isalpha()
            kept[-1] = replace(word, text=sign.text + gap + word.text, y=(sign.y + word.y) / 2)
        else:
            kept.append(word)
    return kept


def _without_doubles(row: list[Word]) -> Iterator[Word]:
    """Text is drawn twice, a hair apart, to look bold."""
    kept = None
    for word in row:
        if kept and kept.text == word.text and word.left - kept.left < 0.15 * word.size:
            kept.bold = True
        else:
            yield (kept := word)


def _attach_marks(rows: list[list[Word]]) -> None:
    """Makes raised and lowered marks, which have baselines of their own, part of their words."""
    for index, row in enumerate(rows):
        for mark in list(row):
            if len(mark.text) > 12 or not _MARK.fullmatch(mark.text):
                continue
            hosts = [
                word
                for other in rows[max(index - 3, 0) : index + 4]
                if other and other is not row and abs(other[0].y - mark.y) < 1.5 * mark.size
                for word in other
                if _is_shifted(mark, word)
            ]
            # A mark may have a cell of its own, or stand before the text of its footnote.
            before = [word for word in hosts if -0.3 < (mark.left - word.right) / word.size < 1.2]
            after = [word for word in hosts if -0.3 < (word.left - mark.right) / word.size < 2]
            if before:
                host = max(before, key=lambda word: word.right)
                host.text = _shifted(host.text, mark.text, 1 if mark.y < host.y else -1)
                host.right = mark.right
            elif after and mark.y < after[0].y:
                host = after[0]
                host.text, host.left = f"{_shifted('', mark.text, 1)} {host.text}", mark.left
            else:
                continue
            row.remove(mark)


def _is_shifted(mark: Word, word: Word) -> bool:
    rise = (word.y - mark.y) / word.size
    if mark.size < 0.9 * word.size:
        return 0.1 < rise < 0.65 or (-0.55 < rise < 0 and abs(mark.left - word.right) < word.space)
    return 0.2 < rise < 0.6 and abs(mark.left - word.right) < word.space / 2


def _shifted(text: str, mark: str, shift: int) -> str:
    line = line_of([Run(text, Font()), Run(mark, Font(shift=shift))])
    return line.content.text if line else text


def _without_leaders(row: list[Word]) -> Iterator[Phrase]:
    led = False
    for index, word in enumerate(row):
        text, left = word.text, word.left
        if "." in text:
            before = [dot.left for dot in row[max(index - 2, 0) : index] if dot.text == "."]
            after = [dot.left for dot in row[index + 1 : index + 3] if dot.text == "."]
            if text == "." and (before or after):
                led = True
                continue
            # A leader's last dot is where the others foretell, and is no decimal point.
            if text[0] == "." and before[1:] and abs(left - 2 * before[1] + before[0]) < 0.5:
                text, left = text[1:], left + word.space
            text = text.removesuffix(".") if after[1:] else text
        if _RULE.fullmatch(text):
            continue
        looks = word.y, word.depth, word.size, word.space, word.bold, word.italic
        first, *others = _LEADER.split(text)
        # Only the ends of the word are known, and its letters are about half an em wide.
        width = max(word.space, 0.5 * word.size)
        if first:
            right = min(word.right, left + len(first) * width) if others else word.right
            yield Phrase(first, left, right, *looks, word.order, word.order, led=led)
        led = bool(others) and not others[-1]
        if others and (last := "".join(others)):
            left = word.right - len(last) * width
            yield Phrase(last, left, word.right, *looks, word.order, word.order, led=True)


def _is_figure(text: str) -> bool:
    """`31,` and `2024.` are words of a sentence. A digit that cannot be read is still a digit."""
    return text[-1] not in ",." and is_figure(_UNREAD.sub("0", text) if text[1:] else text)


def _phrases(row: list[Word]) -> list[Phrase]:
    phrases: list[Phrase] = []
    tail = ""
    for word in _without_leaders(row):
        last = phrases[-1] if phrases else None
        if last and (gap := _gap(last, tail, word)) is not None:
            last.text += gap + word.text
            last.right, last.last = max(last.right, word.right), word.last
            if any(map(str.isalnum, word.text)):
                last.bold, last.italic = last.bold and word.bold, last.italic and word.italic
            tail = word.text if gap else tail + word.text
        else:
            phrases.append(word)
            tail = word.text
    # A `$` at the left of its cell may touch the figure before it.
    if phrases and phrases[-1].text[-1] != "$":
        phrases = [part for phrase in phrases for part in _parted_from_sign(phrase)]
    for phrase in phrases:
        phrase.figure = _is_figure(phrase.text) or bool(_PAIR.fullmatch(phrase.text))
    return _with_signs(phrases)


def _parted_from_sign(phrase: Phrase) -> list[Phrase]:
    if not _TOUCHING_SIGN.search(phrase.text):
        return [phrase]
    edge = phrase.right - 0.55 * phrase.size
    return [
        replace(phrase, text=phrase.text[:-1], right=edge),
        replace(phrase, text="$", left=edge),
    ]


def _gap(phrase: Phrase, tail: str, word: Phrase) -> str | None:
    """What joins a word to the phrase that ends in `tail`, or None if it begins another."""
    spaces = (word.left - phrase.right) / max(phrase.space, word.space)
    if word.led or spaces > 1.7:
        return None
    number = tail[-1] not in ",." and _is_figure(tail), _is_figure(word.text)
    touches = word.left - phrase.right < 0.13 * word.size
    if all(number) and _is_figure(phrase.text):
        if touches and spaces > -0.5 and _is_figure(phrase.text + word.text):
            return ""
        if spaces < 1.35 and _THOUSANDS.search(f"{tail} {word.text}"):
            return " "
        if tail in "-–−" and spaces < 1.35 and word.text[0].isdigit():
            return ""
        # One cell may have a range, as in 10 - 20, or a share, as in 45 (12%).
        goes_on = word.text in "-–" or (word.text[0] == "(" and ")" not in tail)
        return " " if spaces < 1.35 and goes_on else None
    if (word.text == "$" and not touches) or (_SIGN.match(word.text) and spaces > 1.35):
        return None
    if touches:
        return ""
    return " " if 0 <= word.order - phrase.last <= 2 else None


def _with_signs(phrases: list[Phrase]) -> list[Phrase]:
    """Signs are joined before columns are sought, since a `$` may be nearer the wrong figure."""
    trailing = len(phrases) > 1 and phrases[-2].figure and _SIGN.fullmatch(phrases[-1].text)
    kept: list[Phrase] = []
    for phrase in phrases:
        last = kept[-1] if kept else None
        closes = _CLOSING.fullmatch(phrase.text) or (trailing and _SIGN.fullmatch(phrase.text))
        if last and last.amount and closes and phrase.left - last.right < 2 * last.size:
            last.text += " " * phrase.text[0].isalpha() + phrase.text
            last.last = phrase.last
            continue
        if last and phrase.amount and (last.text == "(" or _SIGN.fullmatch(last.text)):
            phrase.text = last.text + " " * last.text[-1].isalpha() + phrase.text
            phrase.sign, phrase.order, phrase.led = last.left, last.order, last.led or phrase.led
            kept.pop()
        kept.append(phrase)
    return kept
