"""How hard an English text is to read."""

import re

from readability import getmeasures


def grade(*texts):
    """Flesch-Kincaid, of the texts together. Each ends a sentence, as a heading or label does."""
    sentences = [part for text in texts for part in re.split(r"(?<=[.?!])[”’]?\s+|\n", text)]
    words = [re.findall(r"\w+", re.sub("[’']", "", sentence)) for sentence in sentences]
    tokenised = "\n".join(" ".join(sentence) for sentence in words if sentence)
    return getmeasures(tokenised, lang="en")["readability grades"]["Kincaid"]
