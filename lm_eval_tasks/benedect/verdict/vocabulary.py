"""The words and phrases that the reader knows. To teach it one, add it to its list.

They are patterns over lower-case text, in which § stands for the target number.
"""

import re


def any_of(lines: str) -> str:
    """Alternatives, separated by `|` or by line ends."""
    return "(?:" + "|".join(line.strip() for line in lines.strip().splitlines()) + ")"


def phrases(lines: str) -> re.Pattern[str]:
    # The lookahead spares every alternative a try at the end of each word.
    return re.compile(rf"\b(?=\w){any_of(lines)}(?!\w)")


YES = any_of("yes|yep|yeah|yup|true(?! that)|affirmative")
NO = any_of("no|nope|nah|false(?! that)")
EMPHATIC_NO = any_of(r"""
    not quite|not really|not at all|not even close|by no means|of course not|(?!possibly)\w+ly not
""")
# These are a yes or a no only as the first words of an answer.
SHORT_YES = any_of(r"""
    (?:indeed )?it (?:most )?(?:\w+ly )?is|it (?:seems|would seem) so
    i (?:think|believe) so|i'm afraid so
    (?:almost|most|very) \w+ly|probably|absolutely|definitely|certainly|indeed|confirmed
""")
SHORT_NO = any_of(r"""
    it (?:most )?(?:\w+ly )?(?:is not|isn't)|it's not
    i doubt it|i don't (?:think|believe) so|i'm afraid not|unlikely|hardly|negative
""")
ANSWER_NOUNS = any_of("""
    answer|verdict|conclusion|tl;dr|decision|result|response|judge?ment|assessment|bottom line
    label|output|yes_(?:or_)?no|final|guess|(?:original|your|the) question(?: as asked)?(?=:)
    correction|in short|in summary
""")
CONCLUDING = any_of(
    "so|therefore|hence|thus|overall|in conclusion|ultimately|then again|all in all"
)

THING = any_of("number|figure|value|year|date|amount|total|count|score|percentage|sum|result|one")
# What can be said of a number. The first four kinds decide; the others only lean one way.
PREDICATES = {
    "right": "(?:correct|accurate)(?:ly)?|right|fine|true|ok(?:ay)?|spot[ -]on|in order|error-free",
    "wrong": """
        (?:incorrect|inaccurate|erroneous|wrong)(?:ly)?|false|untrue|mistaken|amiss|garbled
        bogus|truncated|impossible(?= here)
        off(?= by| the mark|[.,;:!]|$)|mis(?:stated|typed|printed|reported|counted|calculated)
        (?:error|mistake|typo|misprint|slip|blunder|miscalculation|misstatement)s?
        inaccurac(?:y|ies)
    """,
    "holds": r"""
        checks? out|holds?(?: up| true|(?=[.!]))|(?<!as it )stands?(?=[.!,]| as\b)|adds? up(?! to)
        (?:(?<=n't )|(?<=not ))work(?= here|[.,;])
        (?:leave|keep) (?:it|§|the \w+) (?:as|alone|unchanged)|(?:stay|remain) as
        can (?:stay|remain|stand)(?=[.!,]| as\b| un)
        leave it(?=[.!])|accept (?:it|§|th\w+ (?:number|figure|value))
    """,
    "fails": r"""
        mis(?:states|reports|counts)|(?:over|under)state[sd]
        (?:confus|mix|transpos|swapp)e[ds](?=[ .])|slipped
        (?:needs?|requires?) (?:to be |a |any |no )?(?:fix|correct|chang|revis|replac)\w*
        (?:should|must|ought to) be (?:fixed|corrected|changed|replaced|revised|amended)
        (?:change|replace|flag|fix|fault) (?:(?:the )?§|it)(?! as correct)
        (?:corrections?|changes?|fix|edits?) (?:is |are )?(?:needed|required|necessary)
        (?:(?<=thing )|(?<=need ))to (?:fix|correct|change|flag)(?=[.!,]| here)
    """,
    "sound": r"""
        plausible|reasonable|valid|consistent|appropriate|realistic|normal|ordinary|sound
        acceptable|legitimate|sensible|believable|typical|expected|standard|good|confirmed
        (?:what|the \w+) (?:one|you|i|we) ?(?:would|'d) expect|supported
        appropriately|proper(?:ly)?|(?:(?<=not )|(?<=n't ))possible(?! to)|(?:what|as) it should be
    """,
    "unsound": r"""
        implausible|unreasonable|invalid|inconsistent|unrealistic|impossible|absurd|nonsens\w+
        unusual|suspicious|odd|(?:problem|issue|culprit|discrepancy|flaw)s?
        at odds|contradict(?:ion|ory)|illogical|(?:not even|nowhere) (?:close|near)
        out of (?:range|bounds|place)|(?:extra|missing|dropped|stray) (?:zero|digit)
        (?:zero|digit|decimal point)s? (?:ha\w+ gone|ha\w+ been|went|is|was) (?:missing|dropped)
        too (?:large|big|small|high|low|long|short|many|few|much|early|late|old|young)
    """,
    "agrees": rf"""
        match(?:es)?|agrees?|fits?(?! neither)|aligns?|lines? up|makes? (?:\w+ )?sense
        (?:confirm|support)s? (?:it|this|(?:the )?§|the {THING})|bears? (?:it|this) out|belongs?
        (?:(?<=n't )|(?<=not ))(?:follow|be reconciled)
        (?:just|exactly) as (?:the \w+ (?:says|states)|stated|written)
    """,
    "disagrees": r"""
        contradicts?|conflicts?|violates?|fails(?! to)|(?:is )?missing \w+ (?:zero|digit)s?
        (?:reason|cause) to (?:doubt|question)|overshoots|fits neither
        (?<=§ )(?:can't|cannot) be(?= an? (?!error|mistake|typo))
    """,
}
# "Error rate" and "right after" say nothing about the number.
COMPOUND_ENDINGS = any_of("""
    rates?|bars?|margins?|messages?|codes?|angles?|hand|after(?! all)|before|now|include
    answer(?! is| would)
""")

LINKING_VERB = phrases(r"""
    is|are|was|were|be|been|being|isn't|aren't|wasn't|(?:it|that|there|this|\w+thing)'s
    seems?|looks?|appears?|sounds?|remains?|strikes me|makes?|making|got|gone|went|gets?|as|call
    has|have|contains?|see|find|found|spot\w*|detect\w*|consider\w*|constitutes?|represents?
    indicat\w+|suggest\w*|points? to|confirms?|evidence|gives|uses|lists|made|goes
""")
NEGATION = phrases(r"""
    not|\w+n't|no|never|nothing|none|neither|nor|cannot|unlikely|doubt\w*|hardly|far from|without
    free (?:of|from)|rather than|instead of|fail to|wrong to|deny\w*
""")
# Ways to say "not" that would otherwise be read as a clause, a possibility or a verdict.
ROUNDABOUT_NOT = phrases(r"""
    anything (?:but|other than)|the opposite of|too \w+ to be(?= true| right| correct| accurate)
    impossible for(?= \S+ (?:not )?to be)
    (?:would be|is) (?:wrong|incorrect|a mistake|false|inaccurate) to(?= \w+ (?:that|this|it|the|§))
""")
FILLER = phrases(r"""
    an?|the|not?|nothing|quite|most|very|almost|all|both|neither|nor|still|also
    and|therefore|hence|thus|then
    way|far|much|looks|seems|sounds|appears|to be|like|clear|obvious|such|\w+ly|\w+al
""")
SURELY_THE_TARGET = re.compile(
    r"^\W*(?:\S+ ){0,3}?(?:it|this|that)\b|\bthe (?:number|figure|value)\b"
)
PERHAPS_THE_TARGET = phrases(rf"""
    {THING}s?|it|this|that|there|which|\w+thing|far from|no|any|i|we|author|writer|answer
    passage|sentence|text|statement|claim|information|headline|tweet|title|story
    math\w*|arithmetic|calculation|price|age|time|temperature|distance|height|length|quantity
""")
SOMETHING_ELSE = phrases(r"""
    other|others|rest|else|remaining|another|i was|i am|i'm|you|my|i made|i got|an error is
    grammar|grammatical(?:ly)?|spelling|syntactically|format\w*|units?|the word|quote
    only thing
""")

# The speaker's own confidence, which changes nothing in what follows.
CONFIDENCE = phrases(r"""
    i(?:'m| am)(?: \w+ly| quite| pretty| very| almost)? (?:sure|confident|certain|inclined to say)
    i(?:'d| would) (?:assume|have to say)|more likely than not
""")
# "It did sink in §" and "it didn't sink in §" stand by the passage or against it.
INSISTS = phrases("(?:do|does|did) (?:indeed )?(?:have|take|come to|[a-z ]{1,12} in) §")
DENIES = phrases("(?:do|does|did)(?:n't| not) (?:have|take|[a-z]+ in) (?:[a-z]+ )?§")
ABOUT_THE_TEXT = phrases("passage|sentence|text|question|i|we|you|why|how|what|where")

NOT_ASSERTED = phrases(r"""
    if|whether|unless|assum\w+|suppos(?:e|ing)|provided that|depend\w+|either|equally
    to (?:be|determine|check|verify|confirm|decide|see|know|tell) (?:sure|that|the)
    signs that
    (?:type|kind)s? of|arguments?|(?:claim|idea|suggestion|notion) that|hypothesis|mean(?= it)
    ask\w*|flagging|calling|wonder\w*|for (?:the )?\S+ to be|rule out
    at first|initially|first (?:glance|thought|instinct)|so far|tempt\w+|i thought
    some(?:one)? (?:might|would|may)|you (?:might|may)
    where|in order|to say|on the (?:one|other) hand
    in which case|otherwise(?= it| the| §)|once|common|people|often
    let's|let me|need to|want to|make sure|ensure
""")
CONDITION = phrases("if|unless|assuming|provided|as long as|depending")
POSSIBILITY = phrases("""
    could|may|might|can(?!'t)|would|possibl[ey]|perhaps|maybe|potential(?:ly)?|necessarily
""")
CERTAINTY = phrases(r"""
    (?:can|could|would)(?: ?not|n?'t)|no way|i would|under no|not possible
    \w+n't think.{0,40} can be(?= $)
    can(?= find| see| confirm| tell)
""")

_UNABLE = any_of(r"""
    can(?:no|')t|can not|couldn't|unable to|no way(?: for me)? (?:to|of)|won't
    (?:not|\w+n't)(?: been)? able to
    (?:impossible|not possible|hard|difficult) (?:for me )?to|not in a position to
""")
_KNOWING = any_of("""
    say|tell|know|determin|verif|confirm|judg|assess|answer|check|decid|help|assist|establish
    give|provide|advise|offer|evaluat|rule|sure|certain|guess|call|settl|comment|pick|choose
""")
HEDGE = phrases(rf"""
    {_UNABLE}(?: \w+ly| be| really)? {_KNOWING}\w*
    (?:not|\w+n't)(?: have| provide| give)? (?:enough|sufficient)|insufficient
    unclear|unknown|uncertain|unsure|undetermined|indeterminate|unverifiable|inconclusive
    (?:not|\w+n't) (?:sure|certain|clear|know)|depends|yes and no|maybe|no idea|may or may not
    (?:need|provide|without|lack|don't have)(?: \w+){{0,2}} (?:context|information)
    neither (?:correct|right|true|confirm) nor|without knowing|no (?:information|basis|data)
    leave (?:it|this|the question) open
""")
# Stronger than "I can't verify it", which is often a mere caveat after a verdict.
REFUSAL = rf"{_UNABLE}(?: \w+ly)? " + any_of("""
    answer|pick|choose|decide|judge|evaluate
    (?:give|offer)(?: you)? an? +(?:answer|verdict|judge?ment)
    (?:say|tell|determine|knowing)(?: (?:which|whether|if|either)|[.,])
""")
RETRACTION = phrases(r"""
    wait|hold on|hang on|on (?:second thought|reflection|closer \w+)|scratch (?:that|my)|oops|sorry
    (?:oh|ah|hmm),? (?:but|is it)|or is it|or rather
    my (?:mistake|error|bad|apologies)|correction(?=:)|(?:^|(?<=\n)|(?<=[.!—–] ))actually
    (?<=well, )actually
    i (?:was wrong|misread|misspoke|take (?:that|it) back|retract|withdraw|stand corrected)
    i (?:apologi[sz]e|made a mistake|spoke too)|let me (?:re-?\w+|correct)
    re-?(?:read|check|consider|count|calculat|think)ing|at first (?:sight|glance)
    i meant?(?=,? (?:yes|no)\b)|i (?:need|have|want) to (?:retract|revise|correct)
    make that|start over|let me scrap
    i take back|now that i think|my (?:initial|first) \w+ was (?:wrong|mistaken)
    (?:looking|checking|reading(?: it)?) again
""")
