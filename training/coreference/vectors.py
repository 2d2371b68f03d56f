"""Fit the head that brings the vectors of one event's mentions together."""

import random
import zlib
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from newsline.ingest.encoder.files import MENTION_HEAD
from newsline.ingest.extraction.vectors import joined
from training.coreference.descent import linear_layers, pair_loss, steps
from training.coreference.stories import Story

HIDDEN, SIZE = 256, 64
PASSES, FOLDS = 8, 4


class Head(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Dropout(0.25), nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, SIZE)
        )
        self.slope, self.offset = nn.Parameter(torch.tensor(10.0)), nn.Parameter(torch.tensor(-7.0))

    def forward(self, story: Story) -> Tensor:
        rows, places = np.unique([story.left, story.right], return_inverse=True)
        vectors = functional.normalize(self.layers(torch.from_numpy(story.head_inputs[rows])))
        return torch.as_tensor((vectors @ vectors.T)[tuple(places.reshape(2, -1))] * self.slope + self.offset)

    @torch.no_grad()
    def revise(self, story: Story) -> None:
        """Give the story the vectors that an analysis with this head would."""
        refined = self.layers(torch.from_numpy(story.head_inputs)).numpy()
        story.table.vector = joined(story.encoder_vectors, refined)

    def save(self) -> None:
        np.savez(
            MENTION_HEAD, *(part.half().numpy() for layer in linear_layers(self.layers) for part in layer)
        )


def fit_head(stories: Sequence[Story]) -> Head:
    torch.manual_seed(0)
    head, draw = Head(stories[0].head_inputs.shape[1]), random.Random(0)
    order = [story for _ in range(PASSES) for story in draw.sample(stories, len(stories))]
    for story in steps(head, order, rate=1.5e-3, decay=0.05):
        (
            pair_loss(head(story), torch.from_numpy(story.same), torch.from_numpy(story.weights)) / 50
        ).backward()
    return head


def revise_unseen(stories: Sequence[Story]) -> None:
    """Give each story the vectors of a head that has not seen it, as new articles will have."""
    folds = [zlib.crc32(story.name.encode()) % FOLDS for story in stories]
    for left_out in range(FOLDS):
        head = fit_head([story for story, fold in zip(stories, folds, strict=True) if fold != left_out])
        for story, fold in zip(stories, folds, strict=True):
            if fold == left_out:
                head.revise(story)
