"""Which models a database is read with."""

from collections.abc import Set
from dataclasses import replace

from sqlalchemy import Connection

from newsline.db import trained
from newsline.db.corrections import correction_log
from newsline.db.counters import INPUTS, advance_counter
from newsline.db.database import Database
from newsline.ingest.pipeline.deliveries import IngestReport
from newsline.ingest.trained import Models
from newsline.timeline.corrections.actions import ON_EVENTS
from newsline.timeline.errors import NewslineError
from newsline.timeline.events import CorrectionId


def models_of(connection: Connection) -> Models:
    models = Models(trained.models_id(connection), trained.model_files(connection))
    if models.is_outdated:
        raise NewslineError(
            "This database's encoder was tuned for another version of Newsline. Train it again and pass it "
            "to `newsline ingest --models`, or run `newsline ingest --models shipped`."
        )
    return models


def switch_models(database: Database, models: Models) -> set[CorrectionId]:
    """The next plan then finds every story out of date. Returns the corrections that this puts at stake."""
    with database.writing() as connection:
        if models.id == trained.models_id(connection):
            return set()
        trained.set_models(connection, models.id, models.files)
        advance_counter(connection, INPUTS)
        return {
            entry.id for entry in correction_log(connection) if entry.action in ON_EVENTS and entry.events
        }


def with_models_noted(report: IngestReport, database: Database, at_stake: Set[CorrectionId]) -> IngestReport:
    """Other models may not take a correction's words for an event."""
    with database.reading() as connection:
        log = correction_log(connection) if at_stake else []
        dormant = [
            entry.id for entry in log if entry.id in at_stake and not (entry.events or entry.undone_by)
        ]
        return replace(report, models=trained.models_id(connection), dormant=tuple(dormant))
