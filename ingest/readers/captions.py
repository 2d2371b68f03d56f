"""The captions of pictures: by their label or credit, or else by the way in which captions are worded."""

import re

from newsline.ingest.readers.dates import MONTH, WEEKDAY

_LABEL = re.compile(
    r"[\[(*•·>»►▶—–\- ]{0,6}(?:-LRB- )?"
    r"(?:Enlarge this image|(?:Image|Media|Photo|Video) (?:caption|copyright|[Ss]ource|[Cc]redit)\b"
    r"|(?i:caption|graphic|file photo|pictured(?: above)?|image|picture) ?:|FILE ?[-–—:]"
    r"|(?:Photo(?:graph)?|Image|Illustration)s? (?:by|via|courtesy)\b"
    r"|(?:File |This )photo shows\b|In this [^.]{0,6}\.?[^.]{0,30}\bphoto\b)"
)
# The first sentence of a story may be run on to such a credit.
_BARE_CREDIT = re.compile(r"(?i:photograph|credit) ?:[^.]{1,60}")
_LAST_CREDIT = re.compile(
    r"(?:[(\[](?:(?:AP|AFP|Reuters) [Pp]hoto|(?:File )?Photo(?:graph)?(?: credit)?(?::| by| courtesy)"
    r"|Image:|Credit:)[^()\[\]]{1,90}[)\]]"
    r"|(?:[/|] ?|\bvia |\((?=Getty|File|Shutter))(?:Getty(?: Images)?|AP(?: Photo)?|AFP|EPA"
    r"|Reuters|REUTERS|Shutterstock|File Photo)(?:, [Ff]ile)?\)?"
    r"|\bREUTERS/[\w ./-]{1,50}|\bPhoto(?:graph)?: [A-Z][\w ./-]{1,60}(?<!\.)|\bhide caption"
    r"|\bin this [\w ,.]{0,30}\b(?:file|handout) photo(?:graph)?\.)$"
)
# "... on Monday. | Bo Chan/AP Photo", after which a teaser may run on.
_CREDIT_AFTER_BAR = re.compile(r"[.!?”\"] \| [\w .,'’/-]{0,50}?\b(?:AP Photo|Getty|AFP|Reuters|REUTERS)\b")

_POSITION = re.compile(
    r"(?:^|\()From left(?: to right)?[,:)]|^(?:Left to right|L-R|Clockwise from [a-z ]{3,12})[,:]"
    r"|[A-Z][\w.'’-]{0,40} [A-Z][\w.'’-]{0,40}(?:, | \()"
    r"(?:(?:second|third|2nd|3rd)(?: from)? |far |front |top )?"
    r"(?:left|right|cent(?:er|re)|foreground|pictured(?: here| above)?)[,)]"
    r"(?! (?:and|or|left|right|cent|[a-z]{2,}ed\b|was\b|ha[sd]\b))"
)
# No diary says that someone "gestures on Monday", but one may well say that a committee "meets" then.
_DEPICTING = re.compile(
    r"\b(?:(?P<scenic>(?:is|are) (?:seen|pictured|shown|displayed|escorted|greeted)"
    r"|(?:walk|stand|sit|pose|gesture|wave|listen|greet|shake|carry|carrie|embrace|hug|pray|react|cheer|smile"
    r"|wait|watch|watche|look|survey|inspect|search|searche|patrol|mourn|comfort|float|burn|billow)s?)"
    r"|(?:speak|talk|arrive|attend|gather|march|marche|hold|address|addresse|leave|board|deliver|meet"
    r"|testifie|celebrate|rise|work|protest|participate|answer|depart)s?)"
    r"(?= (?:an?|the|his|her|their|to|with|at|in|on|for|from|by|as|during|outside|inside|near|through|past"
    r"|before|after|down|along|next|about|hands|signs|supporters|reporters|questions|[A-Z]\w+)\b)"
)
_NOT_A_SUBJECT = re.compile(
    r"[:;—–]|n['’]t\b|\b(?:[a-z]{2,}ed|was|were|ha[sd]|have|is|are|will|would|can|could|may|might|must|should|to|did|do"
    r"|does|who|which|that|I|[Ww]e|[Yy]ou|[Hh]e|[Ss]he|[Tt]hey|[Ii]t|[Ii]f|[Ww]hen|[Aa]s|[Aa]fter|[Bb]efore"
    r"|began|came|gave|got|held|left|led|made|met|saw|sent|spoke|took|went|won)\b"
    r"|\b(?:[Aa]n?|[Tt]he|[Hh]is|[Hh]er|[Tt]heir|[Ii]ts|of|for|in|on|at|with|and|first|last|\w+['’]s) $"
)
_DAY = rf"(?=[A-Z])(?i:{WEEKDAY}(?!['’]s)|\b{MONTH} \d)"
_PAST_DAY = re.compile(rf"(?i:\b{MONTH},? (?:\d\d?, )?)(?:19|20)\d\d\b|\bduring an? .{{0,120}}{_DAY}")
_REPORTING = re.compile(
    r"""["“”]|\b(?:said|says?|told|tells?|according|will|would|expected|next (?!to)|seen\b.{0,40} as)\b"""
)
_FIRST_STOP = re.compile(r"(?<=[a-z\d]{4})\. (?=[A-Z][a-z]* [a-z])")
_DATED_ENTRY = re.compile(rf"(?i)(?:on |in |by )?(?:{WEEKDAY}|{MONTH} \d|\d)|[^a-z]*[-•*]|.{{0,40}}\) ?[-–—]")
_LONGEST_SUBJECT = 110


def is_caption(line: str) -> bool:
    """ "Crews search the harbor on Monday. (AP Photo/Ann Lee)"."""
    return bool(
        _LABEL.match(line)
        or _BARE_CREDIT.fullmatch(line)
        or _LAST_CREDIT.search(line[-110:])
        or _CREDIT_AFTER_BAR.search(line)
    )


def describes_a_picture(line: str) -> bool:
    """ "Ann Lee, left, greets the crew", "Divers search the wreck in Port Ellis on March 9, 2021".

    A caption tells a dated scene in the present tense. Reports use the past, chronologies open with dates.
    """
    sentence = _FIRST_STOP.split(line, 1)[0]
    if _REPORTING.search(sentence) or _DATED_ENTRY.match(sentence):
        return False
    if _POSITION.search(sentence):
        return True
    verb = _DEPICTING.search(sentence)
    if verb is None or not 0 < verb.start() < _LONGEST_SUBJECT:
        return False
    subject, scene = sentence[: verb.start()], sentence[verb.end() :]
    # In "stands by the order issued on Monday", the day belongs to another verb.
    own_day = verb["scenic"] and re.search(_DAY, re.split(r"\b[a-z]{3,}ed\b", scene)[0])
    return bool(own_day or _PAST_DAY.search(scene)) and not _NOT_A_SUBJECT.search(subject)
