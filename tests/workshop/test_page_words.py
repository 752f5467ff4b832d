"""No message in the workshop tells the user to write YAML or a flag."""

import re

import pytest

from generator.printing.options import JobOptions
from generator.workshop.tabs.rules import forms
from generator.workshop.web.page_words import page_hint
from generator.workshop.workspace.draft import Draft


@pytest.mark.parametrize(
    ("hint", "shown"),
    [
        ("write a whole number from 1 to 9", "type a whole number from 1 to 9"),
        ('did you mean "write"?', 'did you mean "write"?'),
        ("add a 1, or write `exact_finish: false`", "add a 1, or set “Exact finish” to off"),
        ("use a smaller size, or --paper a3", "use a smaller size"),
        ("write it as {suit: [red, blue], rank: 1..9}", ""),
        ("write them on indented lines below it", ""),
        ("add it under `fonts`; choose from sans, serif", "choose from sans, serif"),
    ],
)
def test_a_hint_is_worded_for_controls(hint, shown):
    assert page_hint(hint) == shown


@pytest.mark.slow
@pytest.mark.parametrize("game", ["extends: linwood", "extends: landyland"])
def test_no_form_explains_itself_with_a_flag_or_yaml(write, game):
    shown = forms(Draft(write("game.yaml", game + "\ndecks: {events: {cards: [Gift]}}\n"), JobOptions()))
    notes = [each.help for form in shown for group in form.groups for each in (form, *group.fields)]
    assert "What the boxes of “Extras” hold, and their look." in notes
    assert not [note for note in notes if re.search(r"(?i)yaml|--\w|\{\w+: ", note)]
