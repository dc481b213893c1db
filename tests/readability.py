"""How hard an English text is to read."""

import re

from readability import KincaidGradeLevel
from readability.langdata import countsyllables_en


def grade(*texts):
    """Flesch-Kincaid, of the texts together. Each ends a sentence, as a heading or label does."""
    parts = (part for text in texts for part in re.split(r"(?<=[.?!])[”’]?\s+|\n", text))
    sentences = [re.findall(r"\w+", re.sub("[’']", "", part).lower()) for part in parts]
    words = [word for sentence in sentences for word in sentence]
    # The library finds no syllable in "the" or "we", which would flatter every text.
    syllables = sum(max(1, countsyllables_en(word)) for word in words)
    return KincaidGradeLevel(syllables, len(words), sum(map(bool, sentences)))
