"""Tell English from other languages by their commonest words.

A text counts as foreign only on evidence for another language, so a headline or a list of scores passes.
"""

import re

_ENGLISH = frozenset(
    "the and of to that with from by for was were is are has have had said says will would been not it "  # noqa: SIM905
    "its his her he she they their this which who after at on be but when".split()
)
# Words that are also common in English text or in names are left out.
_OTHERS = {
    "French": "le les des du une est dans pour qui que sur avec pas sont été ont au aux ce il elle la de",
    "Spanish": "el los las una que por para con del según fue ha han sus pero más está se en la de y un",
    "Portuguese": "os uma que para com não foi dos das pelo pela mais são está ao em na da de um",
    "Italian": "il gli una che per con della delle degli nel nella sono è stato anche alla di la ha dei",
    "German": "der die das und ist nicht mit für auf ein eine den dem sich wurde hat im zu nach bei des",
    "Dutch": "het een niet voor zijn dat met op naar werd heeft ook bij te de en van",
    "Swedish, Danish or Norwegian": "och og att är er på för som til till det har inte ikke av af med en",
    "Polish": "nie się na że jest przez oraz został dla od po w z",
    "Turkish": "ve bir bu için ile olarak daha sonra olan",
    "Indonesian or Malay": "yang dan di dengan untuk dari pada ini itu tidak dalam akan",
    "Tagalog": "ang ng mga sa na ay noong",
    "Swahili": "na ya wa kwa katika za kuwa ni",
}
_COMMON_WORDS = {language: frozenset(words.split()) for language, words in _OTHERS.items()}
_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 1500


def foreign_language(text: str) -> str | None:
    """What the text seems to be written in, or None for English."""
    middle = max(_SAMPLE, len(text) // 2)
    words = _WORD.findall(f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}")
    english = sum(word.lower() in _ENGLISH for word in words)
    if english >= 0.12 * len(words):
        return None
    # Lower case only: "Los Angeles" and "El Paso" say nothing about the sentence around them.
    small = [word for word in words if word.islower()]
    hits = {name: [word for word in small if word in common] for name, common in _COMMON_WORDS.items()}
    language = max(hits, key=lambda name: len(hits[name]))
    if len(set(hits[language])) >= 2 and len(hits[language]) > max(2 * english, 0.1 * len(words)):
        return language
    unnamed = [word for word in words if not word.istitle()]
    accented = sum(not word.isascii() for word in unnamed)
    other_script = sum(len(word) for word in words if word[0] > "ɏ") > sum(map(len, words)) / 2
    if other_script or accented > max(2, 2 * english, 0.12 * len(unnamed)):
        return "another language"
    return None
