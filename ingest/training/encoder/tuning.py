"""Fine-tuning the shipped encoder.

Every head first labels the lessons' texts, and keeps learning those labels wherever the team gives none.
That holds the parser and the names in place while the shared layers move. The words' vectors are held near
their old ones too, as merging rests on a head over them that is not tuned.
"""

import random
from collections.abc import Sequence

import torch

from newsline.ingest.encoder.graphs import shipped_graphs
from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.pipeline.workers import cores
from newsline.ingest.trained import Models
from newsline.ingest.training.encoder.examples import Example
from newsline.ingest.training.encoder.fitting import Schedule, batched, fit, shuffled_excerpts
from newsline.ingest.training.encoder.labelling import Habits, Overwriter
from newsline.ingest.training.encoder.teaching import teach
from newsline.ingest.training.encoder.weights import ShippedWeights
from newsline.ingest.training.lessons import Lesson
from newsline.ingest.training.options import TrainOptions

EPOCHS = 4
SCHEDULE = Schedule(5e-5, 3e-4, frozen_layers=8)


def fine_tune(lessons: Sequence[Lesson], options: TrainOptions, progress: Progress) -> Models:
    threads = torch.get_num_threads()
    torch.set_num_threads(options.threads or cores())
    try:
        return _fine_tune(lessons, options, progress)
    finally:
        torch.set_num_threads(threads)


def _fine_tune(lessons: Sequence[Lesson], options: TrainOptions, progress: Progress) -> Models:
    weights, windower, draw = ShippedWeights(), shipped_graphs().windower, random.Random(options.seed)
    network, habits = weights.network(), Habits(lessons)
    examples = []
    for done, lesson in enumerate(lessons):
        progress("Noting what the encoder knows", done, len(lessons))
        example = Example([[word.text for word in sentence] for sentence in lesson.reading.sentences])
        teach(example, network, windower, draw, every_head=True)
        Overwriter(example, lesson).write(habits)
        examples.append(example)
    batches = [
        batch for _ in range(options.epochs or EPOCHS) for batch in batched(shuffled_excerpts(examples, draw))
    ]
    fit(network, windower, batches, SCHEDULE, progress=progress)
    return Models.of(weights.files(network))
