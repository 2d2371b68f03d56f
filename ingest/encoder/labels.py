"""What each head of the encoder predicts. A label's position is its index in the head's output."""


def _bio(*kinds: str) -> tuple[str, ...]:
    return ("O", *(f"{edge}-{kind}" for kind in kinds for edge in "BI"))


def _words(labels: str) -> tuple[str, ...]:
    return tuple(labels.split())


INTERVAL_LABELS = _words("before after includes is_included equal")

WORD_HEADS: dict[str, tuple[str, ...]] = {
    "upos": _words("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"),
    "xpos": _words(
        "$ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW GW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS PDT"
        " POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX ``"
    ),
    # TimeML's event classes.
    "event": _words("O OCCURRENCE REPORTING STATE I_ACTION I_STATE ASPECTUAL PERCEPTION"),
    # Triggers as ECB+ marks them, which takes in more nouns than TimeML does.
    "action": _bio("ACTION"),
    "time": _bio("DATE", "TIME", "DURATION", "SET"),
    "entity": _bio("PER", "ORG", "LOC", "MISC"),
    "axis": _words("main intention negation hypothesis static generic recurrent"),
    # An event against the moment of writing.
    "era": _words("past present future"),
    # The day on which an event starts, against the day of publication.
    "day": _words("same earlier later unknown"),
    # The TLINK from an event to the creation time that TempEval-3 would hold.
    "creation": ("none", *INTERVAL_LABELS),
}

DEPRELS = _words(
    "acl acl:relcl advcl advcl:relcl advmod amod appos aux aux:pass case cc cc:preconj ccomp compound"
    " compound:prt conj cop csubj csubj:outer csubj:pass dep det det:predet discourse dislocated expl fixed"
    " flat goeswith iobj list mark nmod nmod:desc nmod:poss nmod:unmarked nsubj nsubj:outer nsubj:pass nummod"
    " obj obl obl:agent obl:unmarked orphan parataxis punct reparandum root vocative xcomp"
)

# A pair is given in text order, and its label says how the first word stands to the second.
PAIR_HEADS: dict[str, tuple[str, ...]] = {
    "start": _words("before after equal vague"),  # start points
    "interval": (*INTERVAL_LABELS, "vague"),
    "link": ("none", *INTERVAL_LABELS),  # the sparse TLINKs of TempEval-3
    "within": _words("no yes"),  # of an event and a time: the event starts within that time
    "cause": _words("none causes caused_by"),
}

INVERSE = {
    "before": "after",
    "after": "before",
    "includes": "is_included",
    "is_included": "includes",
    "causes": "caused_by",
    "caused_by": "causes",
}
