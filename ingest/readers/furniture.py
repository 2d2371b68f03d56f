"""The stretches of a text that belong to the page and not to the story.

A missed notice costs one stray event, while a sentence taken for furniture loses news. So every rule
asks for wording or layout that reporting does not have, and none fires on a quotation.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from newsline.ingest.inserts import inserts, united
from newsline.ingest.readers.captions import describes_a_picture, is_caption
from newsline.ingest.readers.datelines import DAY, date_in_line
from newsline.timeline.spans import Span

Rule = Callable[[str], bool]

_LINE = re.compile(r"\S[^\n\r]*")
_LONGEST_NOTICE = 420
_OPENING = r"[\[(*•·>»►▶—–\- ]{0,6}(?:-LRB- )?"
_NAME = r"[A-Z][\w.'’-]*(?:,? (?:[A-Z][\w.'’-]*|and|&|de|van|von|al|for|of|the)){0,9}"
_NETWORK = r"(?:twitter|facebook|instagram|youtube|tiktok|linkedin|snapchat|whatsapp|flipboard|pinterest)"
_FULL_STOP = re.compile(r"""\.[ ”’"')\]]*$""")

_LABEL = re.compile(
    rf"{_OPENING}(?:(?:advertisement|advertising"
    rf"|sponsored(?: content| links)?|ad|skip (?:to [a-z ]{{1,20}}|ad\w*)"
    r"|(?:story|article|content) continue[sd](?: below| after)?(?: this| the)?(?: ad\w*| video)?"
    r"|continue reading(?: the main story| below)?|scroll (?:down )?(?:for video|to continue\w*[a-z ]{0,20})"
    rf"|share(?: this)?(?: article| story| on| via)?|tweet|post|e-?mail|print|copy link|{_NETWORK}|reddit"
    r"|listen to (?:this )?article[ \d:]*|like this"
    r"|(?:like )?loading|close|menu|search|log ?in|sign (?:in|up|out)"
    r"|subscribe|(?:\d+ )?(?:pending )?comments"
    r"|(?:hide|show|toggle) (?:caption|transcript)|watch (?:this story|live)"
    r"|(?:(?:prev|next) )?(?:image|photo|slide)? ?\d+ of \d+"
    r"|slideshow \(\d+ images\)|back to top|just watched"
    r"|\d+ (?:minute|hour|day|week|month|year)s? ago|\d+ min(?:ute)?s? read|buy photo"
    r"|this article is more than \d+ \w+ old)\b[ :.…|*\])]{0,5}){1,8}",
    re.IGNORECASE,
)
_POINTER_WORDS = (
    r"(?:related(?: (?:stor(?:y|ies)|articles?|content|coverage|links?|news|videos?|posts?|topics|reading))?"
    r"|read (?:more|also|next|this next)|also (?:read|see|on [\w. ]{1,25})|see (?:also|more)|further reading"
    r"|more (?:on this|stories|news|coverage|headlines|from [\w. ]{1,25})|recommended(?: for you| stories)?"
    r"|(?:most|more) (?:read|popular|viewed)|trending(?: now| stories)?|top (?:stories|headlines)"
    r"|you (?:may|might) (?:also )?(?:like|be interested in)|don['’]t miss|editor['’]?s['’]? picks"
    r"|(?:full|special|previous) coverage)"
)
_POINTER_HEADING = re.compile(rf"{_OPENING}{_POINTER_WORDS}[ :.…*\])]*", re.IGNORECASE)
_POINTER = re.compile(
    rf"{_OPENING}(?:(?i:{_POINTER_WORDS}|watch|photos?|video|gallery|slideshow|listen)"
    r"|MORE|More|ALSO|READ|SEE|PREVIOUS(?:LY)?)(?: ?[:|]| >>| »| [-–—] )"
)
_NOTICE = re.compile(
    rf"{_OPENING}(?:(?:TM and |All content )?(?:©|Copyright\b|COPYRIGHT\b|\([cC]\) (?=\d{{4}}))"
    r"(?:(?<=©)|(?<=\) )| ?(?:©|\([cC]\)|\d{4}\b))"
    r"|(?i:(?:click|tap) (?:here|to|for)\b|sign up (?:for|to|here|now|today)\b"
    r"|subscribe (?:to|now|here|today|on|for)\b"
    r"|newsletter sign[ -]?up|download (?:our|the (?:\w+ ){0,4}app\b)"
    r"|please (?:enable|disable|log in|sign in)\b"
    r"|already (?:have an account|a subscriber)|thank you for (?:signing up|subscribing|registering)"
    r"|read or share this story|share this(?: story| article)? ?:|check back (?:for|later|with)\b"
    r"|this is a (?:developing|breaking)(?: news)? (?:story|alert)|this (?:story|article) will be updated"
    r"|(?:we|this (?:web)?site) uses? cookies"
    r"|by (?:signing up|submitting|subscribing|continuing)\b[^.]{0,60}you agree"
    r"|your browser (?:does not|doesn['’]t) support|media playback is|having trouble viewing"
    r"|the (?:views|opinions) expressed\b|views expressed in"
    r"|we welcome comments|this discussion is now closed"
    rf"|(?:follow|like|find|join) (?:[\w.@'’-]+ ){{1,5}}on (?:the \w+ )?{_NETWORK}"
    rf"|follow @|follow (?:us|him|her)\b))"
)
# These may be run on to the last paragraph, so they take their own sentence and not the line.
_SIGN_OFF = re.compile(
    r"your inbox|[Aa]ll [Rr]ights [Rr]eserved|our (?:free |daily |weekly )+newsletter"
    r"|(?:[Ss]ign up|[Ss]ubscribe) (?:for|to) our"
    r"|[Ss]ign up here|Get (?:\w+ ){0,3}(?:news|e-?mail) alerts"
    # An article that speaks of itself may do so in the past tense.
    r"|(?P<itself>contributed (?:reporting|to this (?:report|story|article))\b"
    r"|[Rr]eporting was contributed by|With assistance (?:by|from) [A-Z]"
    r"|This (?:story|article|post) (?:was|has been) (?:first |originally |last )?"
    r"(?:updated|corrected|amended|published)|(?:An earlier|A previous|A) version of this (?:story|article)"
    r"|This material may not be published"
    r"|(?:[Cc]an|may) be (?:reached|contacted) at [\w.-]{1,40}@"
    r"|\b(?:Contact|Reach|E-?mail|Write to) (?:him|her|the reporter|[A-Z][\w.'’ -]{3,40}) at [\w.-]{1,40}@)"
)
_REPORTED = re.compile(r"""["“”`]|\b(?:said|says|told|was|were)\b""")
_SENTENCE_BREAK = re.compile(r"""[\n\r]|(?<![A-Z])[.!?][”"’')]* """)
_BYLINE = re.compile(
    rf"(?:By|BY|Written by|Story by):? (?P<names>{_NAME})(?: ?[|,/–—-] ?[\w .,@&|:-]{{1,70}})?"
)
_CREDIT = re.compile(
    rf"{_OPENING}(?:(?:Additional reporting|Reporting|Writing|Editing|Edited) by [A-Z]"
    rf"|Contributing ?:|CREDIT:|(?=.{{0,150}}contributed\.$)[A-Z]\S+ (?=[A-Z]){_NAME} contributed\.$)"
)
_TIME_STAMP = re.compile(
    rf"{_OPENING}(?:last |first )?(?:updated?|published|posted|modified)(?: on| at)? ?[:,]?"
    rf"(?:[ ,|@-]{{1,3}}(?:{DAY}|\d\d?:\d\d ?(?:[ap]\.?m\.?)?"
    rf"|(?-i:[A-Z]{{1,3}}T)|at|on|updated:?)){{1,8}}[ .\])]*",
    re.IGNORECASE,
)
_ADVERTISEMENT = re.compile(
    r"Advertisement Continue reading the main story|ADVERTISEMENT|Story Continued Below"
    r"|Story continues below(?: advertisement)?"
)


def is_label(line: str) -> bool:
    """ "Story Continued Below", "Share Tweet Email"."""
    return len(line) < 100 and _LABEL.fullmatch(line) is not None


def is_menu(line: str) -> bool:
    """ "Home | World | Business | Sport"."""
    entries = re.split(r" [|•·»>] ", line)
    return len(entries) >= 3 and all(len(entry.split()) <= 3 for entry in entries)


def is_pointer(line: str) -> bool:
    """ "RELATED: Mayor resigns after audit". A paragraph of sentences under such a label is reporting."""
    found = _POINTER.match(line)
    return found is not None and len(line) < 250 and not (len(line) > 120 and _FULL_STOP.search(line))


def is_notice(line: str) -> bool:
    """ "Sign up for our newsletter", "Copyright 2021 Harbor Post"."""
    return _NOTICE.match(line) is not None


def is_byline(line: str) -> bool:
    """ "By Ann Lee, Staff Writer", "(Reporting by Ann Lee; Editing by Bo Chan)"."""
    if found := _BYLINE.fullmatch(line):
        # "By Tuesday, the fire was out" has the same shape up to its comma.
        tail = line[found.end("names") :]
        return " " in found["names"].partition(",")[0] and len(
            re.findall(r"(?<![\w@.])[a-z]+\b(?![@.]\w)", tail)
        ) <= (line[-1] != ".")
    return _CREDIT.match(line) is not None


def is_time_stamp(line: str) -> bool:
    """ "Updated at 9:40 p.m. ET", "Published March 3, 2021"."""
    labelled = line.lower().startswith(("published", "posted", "first published"))
    return _TIME_STAMP.fullmatch(line) is not None or (labelled and date_in_line(line) is not None)


LINE_RULES: tuple[Rule, ...] = (
    is_label,
    is_menu,
    is_pointer,
    is_notice,
    is_caption,
    describes_a_picture,
    is_byline,
    is_time_stamp,
)


def furniture(text: str) -> list[Span]:
    """Menus, captions, bylines, pointers to other stories and notices: in order, and not overlapping."""
    lines = [Span(found.start(), found.start() + len(found[0].rstrip())) for found in _LINE.finditer(text)]
    spans = [line for line in lines if _is_furniture(line.of(text))]
    spans += _listed_headlines(text, lines)
    spans += _sign_offs(text)
    spans += (Span(*found.span()) for found in _ADVERTISEMENT.finditer(text))
    return united([*spans, *inserts(text)])


def _is_furniture(line: str) -> bool:
    return len(line) <= _LONGEST_NOTICE and any(rule(line) for rule in LINE_RULES)


def _sign_offs(text: str) -> Iterator[Span]:
    """The sentence "Ann Lee contributed to this report.", wherever it stands."""
    for found in _SIGN_OFF.finditer(text):
        reach = max(0, found.start() - _LONGEST_NOTICE)
        start = max(
            (gap.end() for gap in _SENTENCE_BREAK.finditer(text, reach, found.start())), default=reach
        )
        after = _SENTENCE_BREAK.search(text, found.end(), found.end() + _LONGEST_NOTICE)
        sentence = text[start : after.end() if after else found.end() + _LONGEST_NOTICE].rstrip()
        if not _REPORTED.search(text[start : found.start()] if found["itself"] else sentence):
            yield Span(start, start + len(sentence))


def _listed_headlines(text: str, lines: Sequence[Span]) -> Iterator[Span]:
    """A heading such as "Related stories", and the headlines under it."""
    room = 0
    for line, following in zip(lines, [*lines[1:], Span(0, 0)], strict=False):
        words = line.of(text)
        if len(words) < 60 and _POINTER_HEADING.fullmatch(words):
            room = 10
        elif room and _is_headline(words) and not following.of(text)[:1].islower():
            room -= 1
        else:
            room = 0
            continue
        yield line


def _is_headline(line: str) -> bool:
    return len(line) < 160 and not _FULL_STOP.search(line) and not re.search(r"""[:,]$|[!?] ?["”']+$""", line)
