"""What each command costs on a large database, beside what it costs on the demo."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.commands import NEWSLINE, timed
from benchmarks.figures import Figure
from newsline.db.queries.selection import Selection
from newsline.ui import api


def command_figures(demo: Path, large: Path) -> Iterator[Figure]:
    """In a process each, start-up included. Those that name a story take the largest."""
    for (name, small), big in zip(_commands(demo).items(), _commands(large).values(), strict=True):
        few, many = timed([*NEWSLINE, "--db", demo, *small]), timed([*NEWSLINE, "--db", large, *big])
        yield Figure(
            f"newsline {name} ({many.memory:.1f} GB), CPU s", many.cpu, baseline=few.cpu, baseline_name="demo"
        )


def _commands(path: Path) -> dict[str, list[str]]:
    with api.open_database(path) as archive:
        (storyline,) = archive.storylines(Selection("s1"))
        event = max(storyline.entries, key=lambda entry: entry.sources)
    name = next(name for entry in storyline.entries for name in entry.entities)
    plain = [
        "stories",
        "show",
        "show s1",
        "show s1 --all",
        "show --text the",
        "articles",
        "entities s1",
        "changes",
        "export --format csv --story s1",
        "export --format csv --story s1 --all",
        "export --format json --story s1",
    ]
    return {command: command.split() for command in plain} | {
        "show --about NAME": ["show", "--about", name],
        "evidence EVENT": ["evidence", event.id],
        "correct note": ["correct", "note", event.id, "Checked."],
    }
