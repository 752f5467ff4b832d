"""What one game's booklet says, on any paper: the blocks that apply, translated and filled in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.components.booklets.figures import Diagram, Diagrams, FigurePart
from generator.components.booklets.text_format import TEXT_KINDS, Block, Booklet, Section
from generator.components.bundled_texts import bundled_texts
from generator.components.context import DrawingContext
from generator.definitions.base import Definition
from generator.definitions.fields import FIELD
from generator.files.fingerprints import fingerprint, is_bundled
from generator.files.tree import Text, find_key, fold, place_of
from generator.phrases import first_english
from generator.problems import fault
from generator.problems.wording import quoted, suggest


@dataclass(frozen=True)
class FilledBlock:
    """`kind` is `title`, `figure`, `picture` or a kind of text. A figure's or picture's `text` is its caption."""

    kind: str
    text: Text
    parts: Sequence[FigurePart] = ()
    picture: Text | None = None
    height: float | None = None


def facts(definition: Definition, most: int, playing_time: str | None) -> list[str]:
    """Players and playing time, for a print that serves `most`. A game that does not say how many play has no line."""
    say, lines = definition.say, []
    fewest = definition.fewest_players
    if "players" in definition.model_fields_set:
        if fewest == most:
            players = say("booklet.players", count=most)
        elif fewest == 1:  # A custom game states only its most.
            players = say("booklet.players-most", count=most)
        else:
            players = say("booklet.players-range", fewest=fewest, count=most)
        lines.append(f"(icon:pawn) {players}")
    if playing_time:
        lines.append(f"(icon:hourglass) {playing_time}")
    return lines


class Content:
    """`fields` fills the text's braces, and holds the values that blocks depend on."""

    def __init__(
        self,
        context: DrawingContext,
        definition: Definition,
        booklet: Booklet,
        fields: Mapping[str, str],
        diagrams: Diagrams,
        facts: Sequence[str],
    ) -> None:
        self.context, self.definition, self.booklet = context, definition, booklet
        self.fields, self.diagrams = fields, diagrams
        self._figures: dict[str, Sequence[FigurePart]] = {}
        self.facts = facts
        self._first_wordings: dict[str, str] = {}
        self.subtitle = self._worded(booklet.subtitle, "subtitle")
        self.footer = self._worded(booklet.footer, "footer")
        self.footnote = self._worded(booklet.footnote, "footnote")
        self.rules = list(self._passages("sections", booklet.sections))
        self.summary = list(self._passages("summary", booklet.summary))

    @cached_property
    def fingerprint(self) -> str:
        """A fingerprint of all that it says, and of the user's pictures in it."""
        said = [
            (
                self.first_wording(each.text),
                [part[1] for part in each.parts if not isinstance(part, Diagram)],
                each.height,
            )
            for each in self.rules
        ]
        pictures = [self.booklet.banner, *(each.picture for each in self.rules)]
        files = [self.context.assets.fingerprint(picture) for picture in pictures if picture]
        top = self.definition.title, self.definition.credit, self.subtitle, self.facts
        return fingerprint(top, self.footer, self.footnote, said, files)

    def first_wording(self, text: str) -> str:
        """For fingerprints: a block's text as it was before its English was reworded."""
        return self._first_wordings.get(text, text)

    def figure(self, name: Text) -> Sequence[FigurePart]:
        if (key := find_key(self.diagrams, name)) is None:
            raise fault(f"unknown figure {quoted(name)}", name.place, suggest(name, self.diagrams))
        if key not in self._figures:
            self._figures[key] = self.diagrams[key]()
        return self._figures[key]

    def _passages(self, part: str, sections: Mapping[str, Section]) -> Iterator[FilledBlock]:
        for name, section in sections.items():
            key = name if part == "sections" else f"{part}.{name}"
            passages: list[FilledBlock] = []
            for index, block in enumerate(section.blocks):
                with self.context.drawing("the booklet's text", self.booklet.place(part, name, "blocks", index)):
                    is_excluded = block.unless and self._holds(block.unless)
                    if self._holds(section.when) and self._holds(block.when) and not is_excluded:
                        passages.append(self._passage(block, f"{key}.{block.id}"))
            if passages := _without_gaps(passages):
                yield FilledBlock("title", self._worded(section.title, key))
                yield from passages

    def _passage(self, block: Block, key: str) -> FilledBlock:
        caption = self._worded(block.caption or Text(), key)
        if block.figure is not None:
            return FilledBlock("figure", caption, self.figure(block.figure))
        if block.picture is not None:
            return FilledBlock("picture", caption, picture=block.picture, height=block.height)
        kind = next(kind for kind in TEXT_KINDS if getattr(block, kind) is not None)
        text = self._worded(getattr(block, kind), key)
        if kind == "ruling":
            word = self.booklet.ruling or self.context.say("booklet.ruling")
            text = Text(f"**{word}.** {text}", text.place)
        return FilledBlock(kind, text)

    def _worded(self, text: Text, key: str) -> Text:
        """As the words file has it, if it is still the bundled English, and with its fields filled in."""
        key = f"{fold(self.definition.game)}.booklet.{key}"
        own, first = self.context.say.translation(key), first_english().get(key)
        if isinstance(own, Text) and key in bundled_texts() and text in (bundled_texts()[key].english, first):
            text = own
        with self.context.drawing("the booklet's text"):
            filled = self._filled(text)
            if isinstance(first, str) and is_bundled(text.place.file):
                self._first_wordings[filled] = self._filled(first)
            return Text(filled, text.place)
        return Text()

    def _filled(self, text: str) -> str:
        return FIELD.sub(lambda found: self._field(found[1], text), text)

    def _field(self, name: str, written: str) -> str:
        if fold(name) not in self.fields:
            raise fault(f"unknown name {quoted(name)}", place_of(written), suggest(name, self.fields))
        return self.fields[fold(name)]

    def _holds(self, conditions: Mapping[str, Text]) -> bool:
        return all(fold(self._field(rule, value)) == fold(value) for rule, value in conditions.items())


def _without_gaps(passages: list[FilledBlock]) -> list[FilledBlock]:
    """Drops empty figures with their captions, and any heading that is left with nothing under it."""
    shown = [each for each in passages if each.parts or each.kind != "figure"]
    followers = [*(each.kind for each in shown[1:]), "heading"]
    return [each for each, then in zip(shown, followers, strict=False) if not each.kind == then == "heading"]
