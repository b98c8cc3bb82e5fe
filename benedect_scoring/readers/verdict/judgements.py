"""Words that pass judgement on a number, and the same words in other senses.

Like those of `vocabulary.py`, they are patterns over lower-case text with § for the target.
"""

import re

from benedect_scoring.readers.verdict.patterns import any_of
from benedect_scoring.readers.verdict.vocabulary import THING

_MEND = any_of("fix|correct|chang|revis|replac|amend|edit|rectifi|adjust|redo")
# What can be said of a number, by kind. They are tried in order: "false alarm" before "false".
_WORDS = {
    "holds": rf"""
        checks? out|holds?(?: up| true| water| good|(?=[.!]))|adds? up(?! to)|stacks? up|rings? true
        stand(?<!as it stand)s?(?=[.!,]| as\b| up\b)|work(?<=[o']t work)(?= here|[.,;])
        (?:leave|keep) (?:it|§|the \w+) (?:as|alone|unchanged|untouched|be)|(?:stay|remain) as
        can (?:stay|remain|stand)(?=[.!,]| as\b| un)|leave it(?=[.!])|stet
        do(?<=will do)(?= nicely)|do(?<=won't do)(?=[.,;!])|(?:let|wave) (?:it|§) (?:through|pass)
        (?:accept|trust|buy|vouch for|stand by|sign off on) (?:it|§|th\w+ (?:number|figure|value))
        pass(?:es)? (?:muster|inspection|scrutiny|(?:the|my|every) (?:\w+ )?(?:test|check))
        (?:survive|withstand|bear)s? (?:\w+ )?(?:scrutiny|inspection|checking)
        nail(?:s|ed) (?:it|this|§|the {THING})|hits? the (?:mark|nail|bull's-?eye)|cuts? it(?=[.!,])
        clean bill of health|(?:seal|stamp) of approval|green light(?=[.,;!]| from)
        (?:let|lets) (?:it|§|the \w+) (?:stand|stay|be(?=[.!]))|pans out
        pass(?:es)?(?=[.!]| with flying)|(?:has|have) (?:it|§) right
        you can take (?:\S+ ){{1,2}}to the bank|does the job|lgtm
        (?:print|publish|run|ship) (?:it|§) (?:as|unchanged)|did (?:their|his|her) homework
        false alarm(?=[.,;:!]| ?[—–-])|nothing to (?:see here|worry about|report)
        no (?:cause|need) for (?:alarm|concern|worry)
    """,
    "fails": rf"""
        mis(?:states|reports|counts|represents)|(?:over|under)state[sd]
        (?:confus|mix|transpos|swapp)e[ds](?=[ .])|slipped|erred|goofed|blundered|fat-fingered
        (?:botch|bungl|flubb|fumbl|mangl|garbl|butcher|muff|fluff)ed (?:it|this|that|§|the {THING})
        (?:mess|screw|foul|trip+|muck)ed (?:(?:it|this|that) )?up(?: the {THING})?|dropped the ball
        (?:swap|strike|throw|toss|cross) (?:it|that|§) out|scrap (?:it|§)|strike it
        blew it|went astray
        crept in|wires crossed|led astray|(?:lost|gained|dropped) a (?:digit|zero|decimal)
        miss(?:es|ed) the mark|falls (?:apart|down|flat)|has no business
        has (?:got )?to go(?=[.!,;])|fails? (?:the|a|any|my) (?:\w+ )?(?:test|check)
        (?:needs?|requires?|wants?|warrants?) (?:to be |an? |any |no )?{_MEND}\w*
        (?:should|must|ought to|has to) be (?:{_MEND}ed|struck|flagged)|flunks
        made a (?:hash|mess) of|needs? (?:an? )?(?:rewrit|rework|updat|repair)\w*
        (?:finger|hand|pen)s? slipped|(?:have|has) (?:\w+ )?(?:doubts|misgivings) about
        (?:change|replace|flag|fix|fault) (?:(?:the )?§|it)(?! as correct)
        fault (?:with|in)
        (?:corrections?|changes?|fix|edits?) (?:is |are )?(?:needed|required|necessary)
        (?:(?<=thing to )|(?<=need to ))(?:fix|correct|change|flag)(?=[.!,]| here)
    """,
    "right": r"""
        correct(?:ly)?|accurate(?:ly)?|right|fine|true|ok(?:ay)?|alright|in order
        (?:error|typo)-free|(?:spot|bang|dead)[ -]on(?! the \w)
        on (?:the (?:money|mark|nose|button|dot|level)|target|point)
        flawless|faultless|impeccable|unimpeachable|irreproachable|unassailable|unobjectionable
        beyond (?:reproach|dispute|criticism|suspicion)|on the up[ -]and[ -]up|dandy
        bull'?s-?eye|solid as|kosher|legit|above[ -]?board|watertight|airtight
        (?:rock[ -])?solid(?=[.,;:!]|$)|all (?:good|clear)|good to go|in the clear|hunky-dory|a-ok
        shipshape|up to (?:scratch|snuff|par)|bona fide|real (?:deal|thing)
        genuine(?: article|(?! \w))
        (?:what|as|where) it (?:should|ought to) be|veracious|truthful|blameless
        (?:pitch|letter|picture)-perfect|peachy|copacetic|tickety-boo|pukka|sorted(?=[.!])
        indisputable|incontrovertible|immaculate|spotless|gospel|just the ticket|bulletproof
        ironclad|squeaky clean
    """,
    "wrong": r"""
        (?:incorrect|inaccurate|erroneous|wrong)(?:ly)?|false|untrue|mistaken(?:ly)?|amiss|awry
        garbled|mangled|botched|bungled|corrupt(?:ed)?|scrambled|jumbled|muddled|fudged|doctored
        bogus|truncated|impossible(?= here)|faulty|flawed|spurious|fabricated|fictitious|made[ -]up
        off(?= by| the mark|[ -]base| target| here| the rails| track|[.,;:!]|$)|out by
        way out(?! of)|wide of the (?:mark|truth)|out of (?:whack|kilter|line)|out to lunch
        (?:messed|screwed|mixed|fouled) up|wonky|busted
        mis(?!s|lead|dir|us|pla|tr[ue]|h|sp)[a-z]{2,12}ed|misstated|miswritten|misread(?=[.,])
        (?:error|mistake|typo|misprint|slip(?:-up)?|blunder|miscalculation|misstatement|miscount)s?
        (?:howler|goof|gaffe|glitch|flub|blooper|clanger|dud|boo-boo|fabrication|falsehood)s?
        (?:mix|screw|foul|cock)-up|inaccurac(?:y|ies)|erratum|fib|miskey|miscue
        fault(?= found|[.,;!])
        whopper|oversight|baloney|hogwash|rubbish|bunk(?:um)?|poppycock|codswallop|balderdash
        malarkey|cobblers|load of|(?:pure|sheer|total) (?:fiction|fantasy|invention)
        cock-?eyed|askew|skewed|haywire|borked|broken(?! \w)|defective|fallacious|phon(?:e)?y
        fake(?! \w)|tosh|twaddle|piffle|hooey|drivel|tripe|gibberish|clunker|snafu|lapse(?! \w)
        (?:miles|way|well|wildly|far) (?:off|out)(?! of)|miss(?<=a miss)(?! \w)|no-go
    """,
    "sound": r"""
        plausible|reasonable|valid|consistent|appropriate|realistic|normal|ordinary|sound
        acceptable|legitimate|sensible|believable|typical|expected|standard|good|confirmed
        (?:what |exactly the \w+ )?(?:one|you|we)(?: would|'d) expect|what i(?: would|'d) expect
        supported|verified|perfect(?! \w)
        appropriately|proper(?:ly)?|possible(?<=[o']t possible)(?! to)|feasible|credible
        unremarkable|unproblematic|trustworthy|reliable|faithful|exact(?! \w)|precise(?! \w)|clean
        in (?:line|keeping) with|par for the course|well[ -](?:founded|documented)|thumbs[ -]up
        what (?:the \w+ |was )(?:intended|meant)|as (?:intended|advertised)|canonical
        textbook(?! \w)
    """,
    "unsound": r"""
        implausible|unreasonable|invalid|inconsistent|unrealistic|impossible|absurd|nonsens\w+
        unusual|suspicious|odd|(?:problem|issue|culprit|discrepancy|flaw|red flag)s?
        (?:complaint|objection|quarrel|quibble|qualm|concern)s?(?! (?!with|about|to|here|from))
        preposterous|ludicrous|ridiculous|laughable|outlandish|far-fetched|bonkers|nuts|crazy|insane
        cuckoo(?! \w)|mess(?! \w)|out of step|out of thin air
        fishy|dodgy|dubious|suspect(?! \w)|iffy|untenable|unbelievable|inflated|exaggerated|garbage
        at odds|contradict(?:ion|ory)|illogical|(?:not even|nowhere) (?:close|near)|anachronis\w+
        out of (?:range|bounds|place|the question|the ballpark)
        (?:extra|missing|dropped|stray) (?:zero|digit)
        (?:zero|digit|decimal point)s? (?:ha\w+ gone|ha\w+ been|went|is|was) (?:missing|dropped)
        too (?:large|big|small|high|low|long|short|many|few|much|early|late|old|young)
        thumbs[ -]down|anomal(?:y|ous)|untoward|astray|unsound|unreliable|problematic|bizarre
        stretch(?<=a stretch)(?! \w)|non-?starter|daft|silly|wacky|screwy|funky|sketchy|shaky
        backwards(?! \w)|gremlin|off (?:its|the) (?:rocker|charts|wall|scale)|overblown|bad(?! \w)
    """,
    "agrees": rf"""
        match(?:es)?|agrees?|fits?(?! neither)|aligns?|lines? up|makes? (?:\w+ )?sense
        (?:confirm|support)s? (?:it|this|(?:the )?§|the {THING})|bears? (?:it|this) out|belongs?
        (?<=[o']t )(?:follow|be reconciled|compute|exist|fly|wash|hunt|sit right)
        (?:tall(?:y|ies)|squares?|jibes?|accords?)(?= with|[.,;])|tracks(?=[.,;])
        as expected(?=[.!])|(?:just|exactly) as (?:the \w+ (?:says|states)|stated|written)
    """,
    "disagrees": r"""
        contradicts?|conflicts?|violates?|fails(?! to)|missing \w+ (?:zero|digit)s?
        (?:reason|cause) to (?:doubt|question)|overshoots|fits neither|clashes|defies|no such
        (?<=§ )(?:can't|cannot) be(?= an? (?!error|mistake|typo))
        (?:(?<=which )|(?<=that ))(?:can't|cannot) be(?=[.!])
        (?:strains|stretches|beggars) (?:belief|credulity)
    """,
}
# No judgement begins with one of these, and passing over them saves a third of the search.
_COMMONEST_WORDS = "the|an?|of|and|that|this|to|for|it|is|was|are|with|which|so|but|by|i|from|would"
JUDGEMENT = re.compile(
    rf"\b(?=[a-z])(?!(?:{_COMMONEST_WORDS}) )(?:"
    + "|".join(f"(?P<{kind}>{any_of(lines)})" for kind, lines in _WORDS.items())
    + r")(?!\w)"
)
MEANS_ERROR = {"wrong", "fails", "unsound", "disagrees"}
# These decide; the other kinds only lean one way.
FIRM = {"right", "wrong", "holds", "fails"}
# The other kinds are adjectives and nouns, which need a verb such as "is".
VERBS = {"holds", "fails", "agrees", "disagrees"}

# What follows the word in "error rate", "right after", "a fine of 40" and "error-prone".
_BEFORE_A_NOUN = re.compile(
    r"-(?!headed)[a-z]"
    r"|(?:(?<=error)|(?<=mistake)) by (?!the (?:author|writer))[a-z]+ [a-z]+ [a-z]+|"
    r"(?:(?<=error)|(?<=fine)) of (?:\w+ )?[$€£±]?[§\d]"
    r"|(?<=accurate) (?:to|within) (?:within )?±?[§\d]"
    r"|(?<=false) starts?"
    r"|(?<=right) (?:after(?! all)|before|now|away|there|next|behind|to (?:vote|strike|remain))\b"
    r"| "
    + any_of("""
        rates?|bars?|margins?|messages?|codes?|angles?|hand|include
        answer(?! is| would)|answers|guesses|responses|turns?|side|lane|wing|field|arm|leg|foot|eye
        story|crime|north|positives?|negatives?|alarms?|teeth|identity|print|arts?|dining
        logs?|terms?|correction|detection|handling
    """)
    + r"\b"
)
# What precedes it in "standard error", "3 errors", "by trial and error" and "about a mistake".
_IN_A_NOUN_PHRASE = re.compile(
    r"(?:\b"
    + any_of(r"""
        standard|squared?|sampling|absolute|relative|percent(?:age)?|mean|measurement
        type (?:i+|[12])|human|pilot|driver|unforced|fielding|throwing|runtime|syntax|server
        trial and|turn(?:ed|s)?
        (?:margins?|comedy|room|rates?) (?:of|for)
        (?:is|was|story|article) about(?: an?(?: [a-z]+)?)
        (?:(?<!case )(?<!evidence )for|after|despite|following|blamed|over|admit\w+) an?(?: [a-z]+)?
    """)
    + r"|[§\d] (?:[a-z]+s|percent|per cent)|[§\d]%|-or)[ -]\Z"
)
# "Wrongly jailed" tells what happened; "wrongly stated" judges the text.
_DEED = re.compile(
    r" (?!"
    + any_of("""
        stat|report|list|record|typ|enter|print|us|calculat|comput|cit|quot|cop|transcrib|identif
        plac|round|convert|count|add|summ|dat|reflect|represent|describ|not|indicat|present|render
    """)
    + r")[a-z]+ed\b"
)
_COPULA = re.compile(
    r" (?:is|was|are|seems|looks|appears|remains|sounds|feels|reads|as|has|contains|not) \Z"
)
_COUNTED = re.compile(r"[§\d] (?:[a-z]+ )?\Z")
_PLURAL = re.compile(
    r"(?:error|mistake|typo|misprint|slip|blunder|problem|issue)s|\w+ \w\w+[^s']s\b"
)
_RETOLD = re.compile(
    r"\b"
    + any_of("passage|text|sentence|article|report|story|headline|tweet|it|author|paper|study")
    + r" (?:\w+ly |just )?"
    + any_of("""
        describes|mentions|reports|says|concerns|covers|discusses|recounts|refers to|is about
        claims|explains|(?:talks|writes|complains) about|deals with|tells|focuses
    """)
    + r"(?!.*\bwhich\b)"
)


def has_another_sense(found: re.Match[str], lead: str) -> bool:
    """Whether the word belongs to what the passage is about. `lead` is its clause up to there."""
    after = found.string[found.end() :]
    if _BEFORE_A_NOUN.match(after):
        return True
    if found.lastgroup in VERBS:
        return " " not in found[0] and lead.endswith((" the ", " their "))  # "of the match"
    if found.lastgroup not in ("right", "wrong"):
        return False
    if found[0].endswith("ly"):
        return _DEED.match(after) is not None
    if _RETOLD.search(lead):
        return True
    is_counted = _COUNTED.search(lead) and _PLURAL.match(found[0] + after)
    is_a_code = found[0] == "error" and after.startswith(" §") and not lead.endswith("the ")
    is_in_a_phrase = is_counted or is_a_code or _IN_A_NOUN_PHRASE.search(lead[-40:])
    return bool(is_in_a_phrase) and not _COPULA.search(lead)
