"""A made-up language, for testing words files."""

import re

# The made-up language is English in Cyrillic letters, so any Latin word that is left was not translated.
CIPHER = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ"
)


def made_up(phrase):
    if isinstance(phrase, dict):
        return {form: made_up(text) for form, text in phrase.items()}
    parts = re.split(r"(\{[^}]*\}|\(icon:\w+\))", phrase)
    return "".join(part if index % 2 else part.translate(CIPHER) for index, part in enumerate(parts))
