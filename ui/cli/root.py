"""The `newsline` command, and how every failure ends: in a message and an exit status."""

import os
from typing import Any

import click

from newsline.timeline.errors import NewslineError, without_passwords
from newsline.ui.cli import (
    annotate,
    app,
    browse,
    changes,
    correct,
    export,
    ingest,
    labels,
    prior,
    train,
    upkeep,
)
from newsline.ui.cli.options import database_option
from newsline.ui.cli.terminal import INTERRUPTED, NOTHING_DONE, warn


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        status = NOTHING_DONE
        try:
            return super().invoke(ctx)
        except (click.exceptions.Exit, click.exceptions.NoArgsIsHelpError, click.Abort, BrokenPipeError):
            raise
        except click.UsageError as error:
            raise click.UsageError(without_passwords(error.format_message()), error.ctx) from None
        except KeyboardInterrupt:
            status, message = (
                INTERRUPTED,
                "Interrupted. What was finished is stored: run it again to carry on.",
            )
        except NewslineError as error:
            message = f"Error: {error}"
        except OSError as error:
            message = f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}"
        except Exception as error:
            if os.environ.get("NEWSLINE_DEBUG"):
                raise
            message = (
                f"Error: Newsline failed unexpectedly ({type(error).__name__}: {error}). "
                "Set NEWSLINE_DEBUG=1 to see where."
            )
        warn(message)
        raise click.exceptions.Exit(status)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    commands=[
        app.demo,
        app.app,
        ingest.ingest,
        annotate.annotate,
        browse.stories,
        browse.show,
        browse.evidence,
        browse.articles,
        browse.entities,
        changes.changes,
        correct.correct,
        export.export,
        train.train,
        labels.evaluate,
        labels.reconcile,
        prior.prior,
        upkeep.remove,
        upkeep.check,
        upkeep.copy,
    ],
)
@click.version_option(package_name="newsline")
@database_option
def newsline() -> None:
    """Turn a pile of news articles into a cited timeline.

    Example: newsline ingest articles/ && newsline show
    """
