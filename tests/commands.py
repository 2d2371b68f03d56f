"""Running commands in this process, and reading what they store."""

import json
from pathlib import Path
from typing import Any

from click.testing import CliRunner, Result

from newsline.ui.cli.root import newsline

Record = dict[str, Any]


def run(*arguments: object, status: int = 0) -> Result:
    result = CliRunner().invoke(newsline, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write_articles(path: Path, *articles: Record) -> Path:
    path.write_text("".join(json.dumps(article) + "\n" for article in articles), encoding="utf-8")
    return path


class Export:
    """A database's JSON export. Making one also checks the database."""

    def __init__(self, db: object) -> None:
        run("check", "--db", db)
        self.data = json.loads(run("export", "--format", "json", "--db", db).stdout)
        self.documents = {document["external_id"]: document for document in self.data["documents"]}
        self.events = {event["id"]: event for event in self.data["events"]}
        self.stories = {story["id"]: story for story in self.data["stories"]}

    def event(self, article: str, word: str) -> Record:
        """The event whose trigger is the first such word of the article."""
        document = self.documents[article]
        place = (document["id"], document["text"].index(word))
        (found,) = (
            e for e in self.events.values() if place in [(m["document"], m["start"]) for m in e["mentions"]]
        )
        return found

    def content(self) -> list[Record]:
        """The events without their ids, which depend on a database's past."""
        events = [{**event, "id": None, "story": None} for event in self.events.values()]
        return sorted(events, key=lambda event: (event["best_mention"] or "", event["label"]))
