import json

import pytest
import stanza
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.boundaries import TOKENIZER_FILE
from newsline.ingest.demo import demo_file
from newsline.ingest.tokens import MAX_SENTENCE_WORDS, paragraphs, tokenize


def sentences(text):
    return [[word.of(text) for word in sentence] for sentence in tokenize(text)]


def test_abbreviations_end_no_sentence():
    assert sentences("Sen. Ruiz didn’t vote on Aug. 9. She was ill.") == [
        ["Sen.", "Ruiz", "did", "n’t", "vote", "on", "Aug.", "9", "."],
        ["She", "was", "ill", "."],
    ]


@pytest.mark.parametrize(
    "dateline", ["PORT ALDEN —", "DUNMORE, Ohio (Meridian) --", "London (CNN)", "OSLO (AP) _"]
)
def test_a_dateline_stands_apart(dateline):
    text = f"{dateline} A tank exploded."
    assert [span.of(text) for span in paragraphs(text)] == [dateline, "A tank exploded."]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_lines_are_one_paragraph_but_a_headline_is_not(newline):
    lines = ["Dam held", "The dam above the village held through the storm that hit on", "Monday night."]
    assert [sentence[0] for sentence in sentences(newline.join(lines))] == ["Dam", "The"]


def test_a_text_without_stops_is_cut_to_length():
    assert max(map(len, tokenize("word " * 1000))) <= MAX_SENTENCE_WORDS


def test_cuts_are_those_of_stanzas_own_pipeline(tmp_path):
    (tmp_path / "resources.json").write_text(
        json.dumps({"en": {"tokenize": {"default": {}}, "packages": {"default": {"tokenize": "default"}}}})
    )
    pipeline = stanza.Pipeline(
        "en",
        dir=str(tmp_path),
        processors="tokenize",
        tokenize_model_path=str(TOKENIZER_FILE),
        download_method=None,
    )
    text = json.loads(demo_file().read_text(encoding="utf-8").splitlines()[2])["text"]
    assert sentences(text) == [
        [token.text for token in sentence.tokens] for sentence in pipeline(text).sentences
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text('ab A.,’"(1—\n\r\t\u00a0\u2028🎉', max_size=80))
def test_words_cover_every_character_but_spaces(text):
    assert "".join(word for sentence in sentences(text) for word in sentence) == "".join(text.split())
