"""Recording a correction and applying it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from sqlalchemy import Connection

from newsline.db.articles import revisions, story_members
from newsline.db.corrections import (
    Statement,
    append_correction,
    correction_log,
    corrections_by_story,
    corrections_in_force,
)
from newsline.db.counters import INPUTS, advance_counter, age
from newsline.db.database import Database
from newsline.db.queries.changes import list_changes
from newsline.db.runs import RunKind, finish_run, interrupted_correction, start_run
from newsline.db.writing.marks import apply_marks
from newsline.db.writing.stories import reassemble_story, stored_draft
from newsline.ingest.pipeline.process import without_collection
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.timeline.changes import Change
from newsline.timeline.corrections.actions import MARKS, ON_ARTICLES, Action, Correction
from newsline.timeline.drafts import Assembly
from newsline.timeline.errors import NewslineError
from newsline.timeline.events import CorrectionId

Arguments = ParamSpec("Arguments")


class RefusedCorrection(NewslineError):
    """It contradicts `corrections`. Nothing was stored."""

    def __init__(self, message: str, corrections: Iterable[CorrectionId]) -> None:
        super().__init__(message)
        self.corrections = tuple(corrections)


@dataclass(frozen=True, slots=True)
class Corrected:
    id: CorrectionId
    description: str
    run: int
    changes: list[Change]  # all that moved, the most consequential first


@dataclass(frozen=True, slots=True)
class Recorded:
    id: CorrectionId
    description: str
    run: int
    is_applied: bool = False
    leaving: tuple[str, ...] = ()  # articles that it moves, so that their old story keeps its id


@dataclass(frozen=True, slots=True)
class Corrector:
    """`corrector.make(statements.put_before, "e4", "e7")`, and so for each function of `statements`."""

    database: Database
    author: str
    progress: Progress = silently

    def make(
        self,
        state: Callable[Concatenate[Connection, Arguments], Statement],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Corrected:
        return self.apply(self.record(state, *arguments, **options))

    def record(
        self,
        state: Callable[Concatenate[Connection, Arguments], Statement],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Recorded:
        """Stores it. What it says of articles takes the models, and waits for `apply` or the next ingest."""
        # Ids are resolved and the story is solved under the writers' lock, so no other edit comes between.
        with self.database.writing() as connection:
            statement = state(connection, *arguments, **options)
            leaving = statement.targets[0] if statement.action in (Action.MOVE, Action.SPLIT_STORY) else ()
            cut_short = interrupted_correction(connection)
            if cut_short and cut_short.description == statement.description:
                return Recorded(cut_short.id, cut_short.description, cut_short.run_id, leaving=leaving)
            run = start_run(connection, RunKind.CORRECTION)
            earlier = corrections_by_story(connection)
            undone = next((c for c in corrections_in_force(connection) if c.id == statement.undoes), None)
            id = append_correction(connection, statement, self.author, run)
            action = undone.action if undone else statement.action
            if action in ON_ARTICLES:
                advance_counter(connection, INPUTS)
            else:
                later = corrections_by_story(connection)
                for story in sorted(earlier.keys() | later.keys()):
                    if earlier.get(story) != later.get(story):
                        if action not in MARKS:
                            _solve_again(connection, run, story, later.get(story, []), statement, id)
                        apply_marks(connection, story, later.get(story, []))
                finish_run(connection, run)
        return Recorded(id, statement.description, run, action not in ON_ARTICLES, leaving)

    def apply(self, made: Recorded) -> Corrected:
        if not made.is_applied:
            from newsline.ingest.pipeline.settling import Settler

            Settler(self.database, made.run, progress=self.progress, leaving=made.leaving).conclude()
        with self.database.reading() as connection:
            return Corrected(made.id, made.description, made.run, list_changes(connection, [made.run]))


@without_collection()
def _solve_again(
    connection: Connection,
    run: int,
    story: str,
    corrections: list[Correction],
    statement: Statement,
    id: CorrectionId,
) -> None:
    from newsline.timeline.assembly import assemble

    members = story_members(connection, story)
    revised = revisions(connection, [member.id for member in members])
    assembly = assemble(
        stored_draft(connection, story), [member.report() for member in members], corrections, revised
    )
    if not statement.undoes:
        _refuse_contradiction(connection, assembly, corrections, id)
    leaving = statement.targets[0] if statement.action is Action.SPLIT else ()
    reassemble_story(connection, run, story, assembly, revised, leaving)


def _refuse_contradiction(
    connection: Connection, assembly: Assembly, corrections: list[Correction], new: CorrectionId
) -> None:
    log = {made.id: made for made in correction_log(connection)}
    involved = {
        name
        for loser, others in assembly.conflicts.items()
        if log[loser].conflict is None
        for name in (loser, *others)
    }
    if not involved:
        return
    # Dates and orders may clash only because two events were made one.
    events = {event for name in involved for event in assembly.applied[name]}
    involved |= {
        c.id for c in corrections if c.action is Action.MERGE and events & set(assembly.applied.get(c.id, ()))
    }
    others = sorted(involved - {new}, key=age)
    listed = "".join(f"\n  {name} ({log[name].author}): {log[name].description}" for name in others)
    raise RefusedCorrection(
        f"The correction is refused, as it contradicts {', '.join(others)}:{listed}\nUndo one of them first.",
        others,
    )
