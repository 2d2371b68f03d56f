import sys
from pathlib import Path

from training.stories.lexicon import build_lexicon
from training.stories.likeness import fit_likeness
from training.stories.streams import streams

corpora = Path(sys.argv[1])
build_lexicon(corpora)
fit_likeness(list(streams(corpora)))
