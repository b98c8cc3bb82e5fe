"""The reader's words for answering, denying and hedging. To teach it one, add it to its list.

They are patterns over lower-case text, in which § stands for the target number.
"""

import re

from benedect_scoring.readers.verdict.patterns import any_of, phrases

TARGET = "§"

YES = any_of("yes|yep|yeah|yup|true(?! that)|affirmative|aye|you bet")
NO = any_of("no|nope|nah|nay|negatory|false(?! that)")
EMPHATIC_NO = any_of(r"""
    not quite|not really|not at all|not even close|by no means|of course not|(?!possibly)\w+ly not
    (?:not a chance|no chance|no way)(?! \w)|not in the (?:least|slightest)|not exactly|not so
""")
# These are a yes or a no only as the first words after the question.
SHORT_YES = any_of(r"""
    (?:indeed )?it (?:most )?(?:\w+ly |sure )?is(?: indeed)?|sure is|quite so|that it is
    i do|(?:i|it) (?:w|sh)ould(?: be)?|it (?:must|has to) be
    (?:it|they|he|she) (?:\w+ly |sure )?(?:does|did|do|has|have)|indeed so|just so
    (?:exactly|precisely)(?: so)?(?=[.!])
    there (?:\w+ly )?is|it's likely
    (?:it |that )?(?:would |sure )?(?:seems?|looks?|appears?) (?:so|like (?:it|one)|that way|to be)
    i(?:'d| would| do| should)? (?:think|believe|say|suspect|reckon|guess) (?:so|it is)
    (?:i'm )?afraid (?:so|it is)
    (?:(?:almost|most|very|highly|quite) )?(?:likely|probably|certainly)
    (?:most )?(?:absolutely|definitely|undoubtedly|unquestionably|positively|assuredly)
    indeed|confirmed|for sure|you betcha|uh-huh|yessir(?:ee)?|yea|bingo|totally
""")
SHORT_NO = any_of(r"""
    it (?:most )?(?:\w+ly )?(?:is not|isn't)|it's not|not|i(?: am|'m| do) not|i don't
    not as far as [\w' ]{1,20}|(?:it|they|he|she) (?:does|did|do|has|have)(?:n't| not)
    there is(?:n't| not)
    not that i(?: can|'m)? \w+(?: of)?
    (?:it |that )?(?:does|would)(?:n't| not) (?:seem|look|appear) (?:so|like it|that way|to be)
    i(?:'d| would)? (?:\w+ly |very much |rather )?doubt (?:it|that)(?: very much| is)?
    i (?:\w+ly )?(?:do|would|should)(?:n't| not) (?:think|believe|say|have thought) (?:so|it is)
    (?:i(?:'d| would)? (?:think|believe|suspect|say|guess)|(?:i'm )?afraid|it (?:seems|appears)) not
    (?:(?:it|that)(?:'s| is| seems) |seems )?(?:\w+ly |very |most |quite )?(?:unlikely|doubtful)
    (?:highly |very )?improbable|not (?:very )?likely|not (?:remotely|a bit|in my \w+|by a long \w+)
    (?:most |almost )?(?!possibly)\w+ly not|hardly|scarcely|negative|never
    far from it|i don't buy it|fat chance
    (?:i see )?no reason to (?:think|believe) so
    nuh-uh|no dice|(?:i|it) (?:w|sh)ould(?:n't| not)(?: be)?
    none(?: that i can \w+| at all| whatsoever)?
""")
OFFER_OF_HELP = r"\W{1,2}i ?(?:can (?:help|check|do|look|assist)|understand|'d be happy|will)"
# Before a yes or no, these make it somebody else's, a supposition or an option.
NOT_MY_ANSWER = phrases(r"""
    said|(?:passage|text|sentence|he|she|it) says|voted|votes|answered|replied|told|others
    some (?:would|say|people)|as for (?!§|your|whether)\w+
    if(?<!asking if)(?! you're asking (?:whether|if)| the question is)|means?(?=(?: \w+)?\W*$)
    otherwise|might|could|may|maybe|perhaps|so would
    at first|initial\w*|was (?:going|about)|before i say|hasty|tempt\w+|either|or|both|yes|enum
""")
# A question that only announces the answer: "My honest opinion? No."
ANNOUNCEMENT = phrases("""
    honestly|frankly|truthfully|short|briefly|version|word|gut|answer|verdict|take|guess|opinion
    view|call|bottom line|conclusion|vote|what do i think|truth|that one|this one
""")
ANSWER_NOUNS = any_of("""
    answer|verdict|conclusion|tl;dr|decision|result|response|judge?ment|assessment|bottom line
    label|output|yes_(?:or_)?no|final|guess|(?:original|your|the) question(?: as asked)?(?=:)
    correction|in short|in summary|reply|prediction|ruling
""")
CONCLUDING = any_of(
    "so|therefore|hence|thus|overall|in conclusion|ultimately|then again|all in all"
)

THING = any_of("number|figure|value|year|date|amount|total|count|score|percentage|sum|result|one")

LINKING_VERB = phrases(r"""
    is|are|was|were|be|been|being|isn't|aren't|wasn't
    (?:it|that|there|this|\w+thing|number|figure|value|year|date|one)'s
    seems?|looks?|appears?|sounds?|remains?|strikes me|makes?|making|got|gone|went|gets?|as
    call(?:s|ing)?|has|have|contains?|see|seeing|find(?:ing)?|found|spot\w*|detect\w*|consider\w*
    constitutes?|represents?
    indicat\w+|suggest\w*|points? to|confirms?|evidence|gives|uses|lists|made|goes
    feels?|reads?|proves?|counts as|deem\w*|judge|label|comes? (?:out|across)|smells?|that'd|it'd
    (?:i'd|would) say
""")
NEGATION = phrases(r"""
    not|\w+n't|no|never|nothing|none|neither|nor|cannot|unlikely|doubt\w*|hardly|far from|without
    free (?:of|from)|rather than|instead of|fail to|wrong to|deny\w*
    nowhere (?:near|close)|(?:a long way|a far cry|miles|a way) (?:away |off )?from|the last thing
    f[au]rthest thing from|yet to(?= \w)|(?:myth|beyond belief)(?= that)
    nobody|scarcely|barely|improbable|s[kc]eptical|unconvinced|scant|zero(?= \w+ (?:that|to|of)| $)
    little(?<!a little)(?<!the little)|unpersuaded|only an? \w+(?= would)
    few(?<!a few)(?=(?: \w+)? (?:would|signs|reasons|grounds))
    less than(?= (?:\w+ly )?$)|short of(?= being| $)|(?:implausible|inconceivable|dubious)(?= that)
    (?:slim|remote|low|small|negligible|minimal) (?:chance|odds|probability|likelihood|risk|hope)
    dispute|disagree|(?:hard|difficult|impossible)(?= to (?:deny|dispute|doubt))|reject|refuse
    questionable|impossible(?= that)|(?:odds are|lean|leaning|argues?|bet|advise) against
""")
_HARD = r"(?:very |quite |really )?(?:hard[- ]pressed|hard|difficult|tough|impossible)"
_ACCEPT = any_of("""
    believe|accept|imagine|see|think|find|spot|argue|credit|regard|view|conceive|picture
    justify|defend|consider|buy|claim|square|make (?:a|the) case
""")
# Said after a claim, these take it back: "the odds that it is a typo are slim".
DISMISSAL = re.compile(
    r"(?: here| in \w+ \w+)? (?:(?:is|are|seems?|looks?|appears?|strikes me as|would be)"
    r"(?: \w+ly| very| quite| pretty| rather| next to| close to)? "
    + any_of("""
        slim|low|remote|small|tiny|negligible|nil|zero|minimal|unlikely|doubtful|improbable|weak
        unfounded|baseless|far-fetched|a stretch|unfair|unjustified|generous|a mistake|wrong
        hard to (?!say|tell|know)|implausible|unconvincing|thin|flimsy|poor
        not (?:likely|credible|high)
    """)
    + r"|does(?:n't| not) (?:hold|stand|seem likely))"
)
# Ways to say "not" that would otherwise be read as a clause, a possibility or a verdict.
ROUNDABOUT_NOT = phrases(rf"""
    anything (?:but|other than)|the opposite of|too \w+ to be(?= true| right| correct| accurate)
    impossible for(?= \S+ (?:not )?to be)
    (?:would be|is) (?:wrong|incorrect|a mistake|false|untrue|inaccurate) to(?= \w+ (?:th|it|§))
    (?:(?:would|d) (?:be|find it) )?{_HARD}(?: for me)? to {_ACCEPT}
    (?:(?:would|d) be )?hard[- ](?:pressed|pushed|put) to \w+
    (?:(?:would|d) be )?{_HARD} to (?:call|describe|label)(?= §| it| th)
    (?:would )?(?:struggle|hesitate|fail|reluctant|loath|at a loss) to (?:{_ACCEPT}|call|say)
    (?:trouble|difficulty|a (?:hard|tough|difficult) time) (?:believ|see|accept|imagin|find)ing
    (?:would|d) (?:be (?:\w+ )?(?:surpris|shock|amaz|astonish)(?:ed|ing)|surprise me) (?:if|to \w+)
    not as (?:if|though)|would take a miracle for|a (?:long shot|stretch)(?= that)
    (?:(?:would|d) be )?(?:a stretch|unfair|a reach|generous|far-fetched|too much) to \w+
    (?:would|d) be (?:odd|strange|harsh|rash|silly|absurd|misleading|unwise|unreasonable) to \w+
    (?:(?:would|d) be )?(?:wary of \w+ing|(?:disinclined|hesitant|unwilling|slow) to \w+)
    (?:would |d )?(?:struggle|have a \w+ time) (?:to convince|convincing) me
    (?:i|\w+ly) question(?:able)? whether
    the last \w+ (?:i|one) would|(?:would |d )?stop short of \w+ing
    (?:strains|stretches|beggars|defies) (?:belief|cred\w+|the imagination)(?: to \w+| that)
    (?:no|little) (?:\w+ )?(?:reason|grounds|basis|cause|case) (?:for [^d]\w+ing|to say|to call)
    (?:would|do|ca)(?:n't| not) (?:go (?:so|as) far as to \w+|bet|buy the \w+)
    doubts? (?:whether|if)
""")
FILLER = phrases(r"""
    an?|the|not?|nothing|quite|most|very|almost|all|both|neither|nor|still|also
    and|therefore|hence|thus|then
    zero|bang|dead|spot|right|pure|utter|complete|sheer|just|plain|flat(?:-out)?|pretty|rather
    way|far|much|looks|seems|sounds|appears|to be|like|clear|obvious|such|\w+ly|\w+al
""")
SURELY_THE_TARGET = re.compile(
    r"^\W*(?:(?!beside|after|before|near|around|to |with )\S+ ){0,3}?(?:it|this|that)\b"
    r"|\bthe (?:number|figure|value)\b"
)
PERHAPS_THE_TARGET = phrases(rf"""
    {THING}s?|it|this|that|there|which|\w+thing|far from|no|any|i|we|author|writer|answer
    some(?:one|body)|whoever|they've|editor|typist|reporter|nobody|one
    passage|sentence|text|statement|claim|information|headline|tweet|title|story
    math\w*|arithmetic|calculation|price|age|time|temperature|distance|height|length|quantity
""")
SOMETHING_ELSE = phrases(r"""
    other|others|rest|else|remaining|another|i was|i am|i'm(?! not (?:see|find)ing)|you
    my(?! knowledge| view| opinion| eye| mind| reckoning| $)
    i made|i got|an error is
    grammar|grammatical(?:ly)?|spelling|syntactically|format\w*|units?|the word|quote
    (?:number|figure|one) (?:after|before|beside|next to|following|preceding) (?:it|§|that)
    only thing|punctuation|comma|name|wording|capitali[sz]ation|symbol|instinct
    (?:the|an) (?:first|second|third|last|next|later|earlier|previous|original) (?!\w* ?digit)\w+
""")

# The speaker's own confidence, which changes nothing in what follows.
CONFIDENCE = phrases(r"""
    i(?:'m| am)(?: \w+ly| quite| pretty| very| almost| (?:about )?\d+%)? (?:sure|confident|certain)
    i(?:'m| am)(?: \w+ly)? inclined to say
    i(?:'d| would) (?:assume|have to say)|more likely than not
""")
# "It did sink in §" and "it didn't sink in §" stand by the passage or against it.
INSISTS = phrases("(?:do|does|did) (?:indeed )?(?:have|take|come to|[a-z ]{1,12} in) §")
DENIES = phrases(r"""
    (?:do|does|did)(?:n't| not) (?:have|take|[a-z]+ in) (?:[a-z]+ ){0,2}§
    (?:can't|cannot|couldn't|could not|[cw]ould never) (?!be (?:less|more|far))(?:[a-z]+ ){1,5}§
    (?:no [a-z]+(?: [a-z]+)?|nobody) (?:has|can|could|lives|weighs|lasts) (?:[a-z]+ ){0,3}§
    (?:which|that) (?:no [a-z]+|nobody) (?:can|could|has)
""")
ABOUT_THE_TEXT = phrases("passage|sentence|text|question|i|we|you|why|how|what|where")

NOT_ASSERTED = phrases(r"""
    if|whether|unless|assum\w+|suppos(?:e|ing)|provided that|depend\w+|either(?! way)|equally
    to (?:be|determine|check|verify|confirm|decide|see|know|tell) (?:sure|that|the)
    signs that
    (?:type|kind)s? of|arguments?|(?:the|a|any) (?:claim|idea|suggestion|notion) that|hypothesis
    mean(?= it)|ask\w*|flagging|(?<!for )(?<!against )(?<!in )(?<!'m )(?<!am )calling|wonder\w*
    for (?:the )?\S+ to be|rule out|at first|initially|first (?:glance|thought|instinct)|so far
    tempt\w+|i thought
    some(?:one)? (?:might|would|may)|you (?:might|may)
    where|in order|to say|on the (?:one|other) hand
    in which case|otherwise(?= it| the| §)|once|common|(?<!few )people|often
    usually|sometimes|(?:typically|generally)(?! correct| accurate)|had it
    (?:an?|any|every|most|many|such) (?:\w+ )?(?:numbers?|figures?) (?:that|which|in|is|are)
    let's|let me|need to|want to|make sure|ensure
""")
AFFIRMATION = phrases(r"""
    clear|obvious|evident|apparent|plain|likely|probable|plausible|certain|true|case|fact|fair|safe
    reasonable|right|correct|accurate|undeniable|indisputable|known|established|worth|denying
    evidence|reason|signs?|proof|indications?|good|strong|high|every|my|confirmed|just|so|such
""")
CONDITION = phrases("if|unless|assuming|provided|as long as|depending")
POSSIBILITY = phrases("""
    could|may|might|can(?!'t)|would|possibl[ey]|perhaps|maybe|potential(?:ly)?|necessarily
""")
CERTAINTY = phrases(r"""
    (?:can|could|would)(?: ?not|n?'t)|no way|i would|under no|not possible
    can(?= find| see| confirm| tell| say| assure| safely| confidently)|can (?:hardly|scarcely)
    could (?:hardly|scarcely)
    (?:no(?:t|thing|body)?|do\w*n't|few|doubt\w*|unlikely) (?!sure).{0,60}\b(?:can|[cw]ould)
    (?:nobody|few|one|only an? \w+) would(?! be| think| expect)
""")

_UNABLE = any_of(r"""
    can(?:no|')t|can not|couldn't|unable to|no way(?: for me)? (?:to|of)|won't
    (?:not|\w+n't)(?: been)? able to
    (?:impossible|not possible|hard|difficult) (?:for me )?to|not in a position to
""")
_KNOWING = any_of(r"""
    say|tell|know|determin|verif|confirm|judg|assess|answer|check|decid|help|assist|establish
    give|provide|advise|offer|evaluat|rule|sure|certain|guess
    call(?! (?:§|it|th\w+) (?:\w+ )?(?:an? |correct|right|wrong))
    settl|comment|pick|choose
""")
HEDGE = phrases(rf"""
    {_UNABLE}(?: \w+ly| be| really)? {_KNOWING}\w*
    (?:not|\w+n't)(?: have| provide| give)? (?:enough|sufficient)|insufficient
    unclear|unknown|uncertain|unsure|undetermined|indeterminate|unverifiable|inconclusive
    (?:not|\w+n't) (?:sure|certain|clear|know)|depends|yes and no|maybe|no idea|may or may not
    (?:need|provide|without|lack|don't have)(?: \w+){{0,2}} (?:context|information)
    neither (?:correct|right|true|confirm) nor|(?:without|not) knowing
    no telling|equally (?:possible|likely)
    no (?:information|basis(?! for| to (?:call|think))|data)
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
    my (?:mistake|error|bad|apologies)|correction(?=:)
    actually(?:(?<![^\n]actually)|(?<=[.!—–] actually)|(?<=well, actually))
    i (?:was wrong|misread|misspoke|take (?:that|it) back|retract|withdraw|stand corrected)
    i (?:apologi[sz]e|made a mistake|spoke too)|let me (?:re-?\w+|correct)
    re-?(?:read|check|consider|count|calculat|think)ing|at first (?:sight|glance)
    i meant?(?=,? (?:yes|no)\b)|i (?:need|have|want) to (?:retract|revise|correct)
    make that|start over|let me scrap
    i take back|now that i think|my (?:initial|first) \w+ was (?:wrong|mistaken)
    (?:looking|checking|reading(?: it)?) again
""")
# What follows is beside the question, unless it names the target.
DIGRESSION = phrases(r"""
    by the way|btw|p\.s|ps|incidentally|separately|unrelated\w*|(?:side|separate|related) note|aside
    (?:note|tip)(?=:)|remember|reminder|(?:keep|bear) in mind|in general|generally|as a rule|fyi
    one more thing|fun fact|apart from th\w+|other than that|elsewhere|for future reference
""")
