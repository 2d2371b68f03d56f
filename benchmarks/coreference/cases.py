"""The story cases, scored through the command line by the tool that comes with them."""

import logging
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from newsline.timeline.errors import NewslineError


def run(corpora: Path, split: str) -> Iterator[Figure]:
    """`cases/` and `tools/` lie beside the folder of the corpora."""
    tool, cases = corpora.parent / "tools" / "cases", corpora.parent / "cases" / "stories.jsonl"
    if not (tool.is_file() and cases.is_file()):
        logging.getLogger(__name__).warning(
            "The story cases are not scored: %s or %s is missing.", tool, cases
        )
        return
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [sys.executable, tool, cases], capture_output=True, text=True, env=os.environ | {"PATH": path}
    )
    if not (counts := re.search(r"(\d+) of (\d+) hold", done.stdout)):
        raise NewslineError(f"{tool} gave no score: {done.stderr.strip()}")
    yield Figure("Story cases, expectations that hold, %", 100 * int(counts[1]) / int(counts[2]), 95, 100)
