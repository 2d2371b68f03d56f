"""Small TimeML files, as a team would label them."""

import re
from pathlib import Path

CREATED = '<TIMEX3 tid="t0" type="DATE" value="2021-03-10" functionInDocument="CREATION_TIME"/>'


def timeml(text: str, *links: str) -> str:
    """[closed] is an event and {Monday=2021-03-08} a time, each numbered from 1. A link is "e1 BEFORE t0"."""
    events, times = iter(range(1, 99)), iter(range(1, 99))
    text = re.sub(
        r"\[(.+?)]", lambda m: f'<EVENT eid="e{next(events)}" class="OCCURRENCE">{m[1]}</EVENT>', text
    )
    text = re.sub(
        r"{(.+?)=(.+?)}",
        lambda m: f'<TIMEX3 tid="t{next(times)}" type="DATE" value="{m[2]}">{m[1]}</TIMEX3>',
        text,
    )
    lines = [f'<MAKEINSTANCE eiid="ei{n}" eventID="e{n}"/>' for n in range(1, next(events))]
    for number, (source, relation, target) in enumerate(map(str.split, links), 1):
        start = f'eventInstanceID="ei{source[1:]}"' if source[0] == "e" else f'timeID="{source}"'
        end = f'relatedToEventInstance="ei{target[1:]}"' if target[0] == "e" else f'relatedToTime="{target}"'
        lines.append(f'<TLINK lid="l{number}" relType="{relation}" {start} {end}/>')
    return "\n".join(["<TimeML>", f"<DCT>{CREATED}</DCT>", f"<TEXT>{text}</TEXT>", *lines, "</TimeML>", ""])


def write_timeml(path: Path, text: str, *links: str) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(timeml(text, *links), encoding="utf-8")
    return path
