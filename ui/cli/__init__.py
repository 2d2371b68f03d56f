"""The command line. Commands import what they need when they run, so that the quick ones stay quick."""

import io
import sys

from newsline.ui.cli.root import newsline


def main() -> None:
    from newsline.ingest.pipeline.process import tune_process

    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    newsline(prog_name="newsline")
