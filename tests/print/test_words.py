import re

import paper
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from translation import made_up

from generator.cli import main
from generator.components.bundled_texts import words_file
from generator.games.loading import load
from generator.phrases import english

EXTRAS = ["all"]
OWN_GAME = "game: custom\nwords: words.yaml\ndecks: {events: {cards: [A]}}"
COMMAND = re.compile(r"tilepress \w+|--[a-z-]+ [\w.,=-]+")


@pytest.fixture
def words(write):
    def words_of(phrases, language="en"):
        content = {"format": 1, "language": language, "words": phrases}
        return write("words.yaml", yaml.safe_dump(content, allow_unicode=True).encode())

    return words_of


@pytest.fixture
def foreign(words):
    return words({key: made_up(phrase) for key, phrase in yaml.safe_load(words_file())["words"].items()})


def english_in(folder):
    pdfs = sorted(folder.glob("*.pdf"))
    assert pdfs
    texts = {pdf.name: COMMAND.sub("", paper.all_text(pdf)) for pdf in pdfs}
    assert all(re.search("[а-я]{4}", text) for text in texts.values())
    return {name: found for name, text in texts.items() if (found := set(re.findall("[A-Za-z]{2,}", text)))}


@pytest.mark.slow
def test_no_english_is_left_in_linwood_or_in_a_reprint_of_it(foreign, variant, build):
    rules = "stone_landing: early, home: centre, bandit_robs_mover: no, stones_to_win: 3, white_die: d8"
    game = variant("linwood", f"words: words.yaml\nrules: {{{rules}}}")
    whole = build(game, players=2, backs="duplex", split=True, booklet="folded", paper="letter", extras=EXTRAS)
    assert english_in(whole.folder) == {}
    game = variant("linwood", "words: words.yaml\ntiles: {fork: {count: 13}, ford: {count: 3}}")
    reprint = build(game, "reprint", changed_since=whole.pdf, extras=EXTRAS)
    assert "форк" in reprint.texts()[0].lower()
    assert english_in(reprint.folder) == {}


@pytest.mark.slow
def test_no_english_is_left_in_landyland_or_on_the_calibration_sheet(foreign, variant, build, tmp_path):
    rules = "starting_lands: true, lands_per_player: 1, dice: 2, die: d6, opening_hand: 1, finish_round: true"
    game = variant("landyland", f"words: words.yaml\nrules: {{{rules}}}")
    assert english_in(build(game, players=3, backs="fold", booklet="folded", extras=EXTRAS).folder) == {}
    assert CliRunner().invoke(main, ["calibrate", str(game), "-o", str(tmp_path)]).exit_code == 0
    assert english_in(tmp_path / "calibration") == {}


@pytest.mark.slow
def test_no_english_is_left_in_a_game_of_ones_own(foreign, write, build):
    game = write(
        "own.yaml",
        """
        game: custom
        words: words.yaml
        decks:
          карты: {cards: [Один]}
          фишки: {template: token, shape: standee, size: 20x30mm, cards: [Два]}
        dice: {кость: {faces: [1, 2, 3, 4]}}
        """,
    )
    assert english_in(build(game, paper="200x200mm", extras=EXTRAS).folder) == {}


def test_the_copied_english_holds_every_phrase_and_changes_nothing(variant, tmp_path):
    assert CliRunner().invoke(main, ["template", "words", str(tmp_path / "words.yaml")]).exit_code == 0
    copied = yaml.safe_load((tmp_path / "words.yaml").read_bytes())
    assert copied["format"] == 1
    assert set(english()) < set(copied["words"])
    assert copied["words"]["linwood.stones.fire.name"] == "Fire Stone"
    loaded = load(variant("linwood", "words: words.yaml"))
    assert not loaded.problems
    assert not loaded.definition.say.own


def test_plurals_follow_the_language_and_what_is_left_out_stays_english(words, variant):
    forms = {"one": "{count} arkusz", "few": "{count} arkusze", "many": "{count} arkuszy", "other": "?", "0": "nic"}
    words(
        {"first.sheets": {form: f"{text} {{paper}}" for form, text in forms.items()}, "list.and": "{first} i {last}"},
        "pl",
    )
    say = load(variant("linwood", "words: words.yaml")).definition.say
    said = [say("first.sheets", count=count, paper="A4") for count in (0, 1, 2, 5, 12, 22)]
    assert said == ["nic A4", "1 arkusz A4", "2 arkusze A4", "5 arkuszy A4", "12 arkuszy A4", "22 arkusze A4"]
    assert [say.join(items) for items in ("", "a", "ab", "abc")] == ["", "a", "a i b", "a, b i c"]
    words({}, "ru")  # Where 21 is singular. A phrase that stays English keeps English plurals.
    assert load(variant("linwood", "words: words.yaml")).definition.say("booklet.players", count=21) == "21 players"


@pytest.mark.parametrize(
    ("language", "forms", "is_right_to_left"),
    [
        ("pt-BR", "one one other other", False),
        ("PT_pt", "other one other other", False),
        ("ja", "other other other other", False),
        ("ar-EG", "zero one two many", True),
        ("pa-Arab", "one one other other", True),
        ("ks-Deva", "other one other other", False),
    ],
)
def test_a_language_has_its_own_plurals_and_direction(language, forms, is_right_to_left, words, variant):
    words({"booklet.players": {form: form for form in ("zero", "one", "two", "many", "other")}}, language)
    say = load(variant("landyland", "words: words.yaml")).definition.say
    assert " ".join(say("booklet.players", count=count) for count in (0, 1, 2, 11)) == forms
    assert say.is_right_to_left == is_right_to_left


def test_a_language_that_reads_from_the_right_is_stapled_on_the_right(words, write, build):
    write("booklet.yaml", "sections: {play: {title: Playing, blocks: [{text: Deal.}]}}")
    game, fronts = write("own.yaml", OWN_GAME + "\nbooklet: booklet.yaml"), {}
    for language in ("pl", "he"):
        words({}, language)
        with pypdfium2.PdfDocument(build(game, booklet="folded").folder / "rules-folded.pdf") as document:
            left_half = document[0].get_textpage().get_text_bounded(right=document[0].get_width() / 2)
        fronts[language] = "left" if "My game" in left_half else "right"
    assert fronts == {"pl": "right", "he": "left"}


def test_a_users_own_names_are_left_alone_and_words_files_extend(words, write, variant):
    words({"linwood.stones.fire.name": "Feuerstein", "linwood.bandit.name": "Räuber", "net.glue": "kleben"})
    write("more.yaml", "extends: words.yaml\nwords: {net.glue: Leim}")
    definition = load(variant("linwood", "words: more.yaml\nbandit: {name: Wolf}")).definition
    assert (definition.stones["fire"].name, definition.bandit.name) == ("Feuerstein", "Wolf")
    assert definition.say("net.glue") == "Leim"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("net.glu: kleben", 'unknown phrase "net.glu"', '"net.glue"'),
        ("sheet.ruler: '{länge} mm'", 'unknown field "länge"', "length"),
        ("sheet.ruler: '{length} mm {'", "unmatched brace", "{name}"),
        ("net.glue: {one: a}", "has no {count}", "quotes"),
        ("first.sheets: {one: '{paper}', mehr: '{paper}'}", 'unknown plural form "mehr"', "other"),
        ("first.sheets: {one: '{paper}'}", 'needs the form "other"', "any other number"),
        ("net.glue: [a, b]", "must be text", "quotes"),
        ("net.glue: 糊", "has no glyph", "fonts"),
        ("linwood.booklet.goal: Das {Ziel}", 'unknown name "Ziel"', ""),
    ],
)
def test_a_faulty_phrase_is_reported_at_its_line(write, variant, error, line, message, hint):
    file = write("words.yaml", f"format: 1\nwords:\n  {line}\n")
    game = variant("linwood", "words: words.yaml") if "booklet" in line else write("own.yaml", OWN_GAME)
    found = error(game)
    assert (found.place.file, found.place.line) == (str(file), 3)
    assert message in found.message
    assert hint in found.hint


def test_a_doubtful_words_file_warns_and_a_newer_one_is_refused(write, problems, error):
    game = write("own.yaml", OWN_GAME)
    write("words.yaml", "language: elvish\nwords: {sheet.ruler: drucken}")
    language, field = problems(game)
    assert "elvish" in language.message
    assert "leaves out {length}" in field.message
    assert language.level == field.level == "warning"
    write("words.yaml", "format: 2\nwords: {}")
    assert "newer" in error(game).message


def test_changed_words_reprint_just_the_faces_that_show_them(standard, words, variant, build):
    words({"net.glue": "kleben", "linwood.power.two-dice": "Zwei Würfel.", "first.print": "Drucken"})
    game = variant("linwood", "words: words.yaml")
    built = build(game, changed_since=standard("linwood").pdf)
    printed = {
        (piece["component"], piece["id"]) for piece in built.pieces if piece["component"] not in ("pawns", "dice")
    }
    assert printed == {("stone-cards", "wind"), ("reminder-cards", "abilities")}
    assert (len(built.faces(component="pawns")), len(built.faces(component="dice"))) == (7, 3)
