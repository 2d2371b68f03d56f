"""What a user can choose about training."""

from dataclasses import dataclass, fields

from newsline.timeline.errors import NewslineError

ENCODER = "encoder"
# Named here so that the command line can list them without loading the learners.
LEARNERS = ("ap", "ap-ilp", "sp-ilp", "bootstrap", "me", "me-c", "me-g", "me-ilp")
CHOICES = {
    "method": (*LEARNERS, ENCODER),
    "labels": ("intervals", "timeml"),
    "prior": ("counts", "clusters", "embeddings", "roles"),
    "split": ("document", "instance"),
}
LEARNERS_ONLY = ("labels", "prior", "prior_weight", "from_scratch", "choose_pairs", "split")


@dataclass(frozen=True, slots=True)
class TrainOptions:
    method: str = "me-ilp"
    full: bool = False  # in the corpus, a near pair with no link is vague
    epochs: int | None = None  # of a perceptron or the encoder, each of which has its own default
    seed: int = 0
    labels: str = "intervals"  # of the TLINKs
    prior: str | None = None  # the verb-order table as features
    prior_weight: float = 0.0  # and as a regulariser
    from_scratch: bool = False  # do not start from the shipped encoder's scores
    choose_pairs: bool = False  # learn which pairs to link, even where the links are sparse
    split: str = "document"
    folds: int = 1  # 1 scores one fifth, more cross-validates, and 0 scores nothing
    threads: int | None = None  # for the encoder; None takes the cores

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if (value := getattr(self, name)) not in allowed and (name, value) != ("prior", None):
                raise NewslineError(f"{_flag(name)} is {value!r}. Give one of {', '.join(allowed)}.")
        for name, least in {"epochs": 1, "seed": 0, "prior_weight": 0, "folds": 0, "threads": 1}.items():
            if (value := getattr(self, name)) is not None and not least <= value < 2**32:
                raise NewslineError(f"{_flag(name)} is {value}. Give a number from {least} up.")
        changed = [field.name for field in fields(self) if getattr(self, field.name) != field.default]
        if self.method == ENCODER and (idle := [name for name in changed if name in LEARNERS_ONLY]):
            raise NewslineError(f"{_flag(idle[0])} does not apply to --method encoder. Leave it out.")
        if self.method.startswith("me") and self.epochs:
            raise NewslineError("--epochs does not apply to maximum entropy, which trains until it settles.")


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
