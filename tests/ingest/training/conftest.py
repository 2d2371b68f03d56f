"""A team whose labels no shipped model gives: of two things told, the second came first."""

from itertools import product

import pytest

from newsline.ui import api
from tests.labelled import write_timeml

WHO = ("Police", "Engineers", "Soldiers", "Workers")
DEEDS = (
    "[entered] the mill and [seized] the books",
    "[reached] the bridge and [closed] the road",
    "[boarded] the ferry and [searched] the hold",
)


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for number, (who, deeds) in enumerate(product(WHO, DEEDS)):
        text = f"{who} {deeds} on {{Monday=2021-03-08}}, the mayor said."
        write_timeml(folder / f"{number}.tml", text, "e1 AFTER e2", "e2 IS_INCLUDED t1")
    return folder


@pytest.fixture(scope="session")
def models(corpus, tmp_path_factory):
    """Only read them."""
    folder = tmp_path_factory.mktemp("trained") / "models"
    api.train(corpus, folder, api.TrainOptions(folds=0))
    return folder
