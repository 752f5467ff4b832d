"""What the page offers with a problem: buttons that fix it, and one that leads to the control that it concerns."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.components.font_files import INSTALLED
from generator.files.encodings import decode_file
from generator.files.tree import find_key, fold, lookup, place_of
from generator.games.editor import Change, KeyPath
from generator.problems import Fix, InputError, Place, Problem, UnknownKey, fault, setting
from generator.problems.grouping import MOST_FINDINGS
from generator.problems.wording import nearest, quoted
from generator.workshop.decks.makeup import written_rules
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.edits.pieces import written
from generator.workshop.tabs.design import PAGE_SIZE
from generator.workshop.tabs.rules import has_form
from generator.workshop.web.routes import problem_id
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, edit_text, why_not_writable
from generator.workshop.workspace.workspace import Edit

_GUESS = re.compile(r'did you mean "([\w ./-]+)"')
_LINE_ENDS = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")


class Lead(NamedTuple):
    """The way to a control: a `component` of the Design tab or, with none, the field at `path` on the Rules tab."""

    path: KeyPath = ()
    component: str = ""
    design: str = ""
    tool: str = ""
    row: int | None = None
    page: int = 0
    panel: str = ""


class Offer(NamedTuple):
    """A button. One with no `lead` asks for `ApplyFix`. One that `is_the_way` only leads to where the problem is."""

    label: str
    lead: Lead | None = None
    replaces_hint: bool = False
    is_the_way: bool = False


class ApplyFix(Edit):
    problem: str
    label: str

    @property
    def subject(self) -> str:
        return f"fix a problem ({self.label})"

    def plan(self, draft: Draft) -> FileEdit:
        problems = (each for each in draft.problems if problem_id(each) == self.problem)
        fixes = (fix for each in problems for fix in Fixes(draft).of(each) if fix.label == self.label)
        if (fix := next(fixes, None)) is None:
            raise fault("that problem has gone", hint="the page is up to date now")
        if retypes := fix.retypes:
            return edit_text(Path(retypes[0].file), lambda text: _retyped(text, *retypes))
        return written(draft, [Change(path, value) for path, value in fix.sets])


class Fixes:
    """A check can state its own fixes. The rest follow from where a problem stands, and from a "did you mean"."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.lines: dict[str, list[str]] = {}

    def offers(self, problems: Iterable[Problem]) -> dict[str, list[Offer]]:
        """By `problem_id`."""
        return {problem_id(each): list(self._offers(each)) for each in list(problems)[:MOST_FINDINGS]}

    def _offers(self, problem: Problem) -> Iterator[Offer]:
        fixes = self.of(problem)
        for fix in fixes:
            lead = self._lead(fix.leads_to, fix.tool) if fix.leads_to else None
            yield Offer(fix.label, lead, fix in self._instead_of_hint(problem))
        if not any(fix.leads_to for fix in fixes) and (lead := self._way_to(problem)):
            yield Offer("Show me", lead, is_the_way=True)

    def of(self, problem: Problem) -> list[Fix]:
        fixes = [*self._respelling(problem), *self._instead_of_hint(problem)]
        path = self._paths.at(problem.place) if isinstance(problem, UnknownKey) else None
        if path and "" not in path and self.draft.is_own(*path):
            fixes.append(setting(f"Remove {quoted(path[-1])}", *path, to=None))
        return [fix for fix in fixes if not fix.retypes or self._lines(fix.retypes[0].file)]

    def _instead_of_hint(self, problem: Problem) -> tuple[Fix, ...]:
        if f"`{INSTALLED}`" not in problem.hint:
            return problem.fixes
        own = {fold(name): files.fallbacks for name, files in self.draft.definition.fonts.items()}
        fallbacks = {name: [*map(str, own.get(name, ())), INSTALLED] for name in ("sans", "serif")}
        sets = tuple((("fonts", name, "fallbacks"), each) for name, each in fallbacks.items())
        return (Fix("Use this computer's fonts", sets),)

    def _respelling(self, problem: Problem) -> Iterator[Fix]:
        place, guess = problem.place, _GUESS.search(problem.hint)
        if not guess or not 0 < place.line <= len(lines := self._lines(place.file)) or not place.column:
            return
        stretch = lines[place.line - 1][place.column - 1 :][: place.length]
        found = {
            word: match
            for word in re.findall('"([^"]+)"', problem.message)
            if word != guess[1] and (match := re.search(rf"(?<!\w){re.escape(word)}(?!\w)", stretch))
        }
        if wrong := nearest(guess[1], found, cutoff=0):
            typo = place._replace(column=place.column + found[wrong].start(), length=len(wrong))
            yield Fix(f"Change it to {quoted(guess[1])}", retypes=(typo, guess[1]))

    def _lines(self, file: str) -> list[str]:
        """Empty for a file that the workshop may not write."""
        if file not in self.lines:
            self.lines[file] = []
            with suppress(InputError, OSError):
                if not why_not_writable(self.draft.loaded.path.parent, Path(file)):
                    self.lines[file] = _LINE_ENDS.split(decode_file(Path(file).read_bytes()).text)[::2]
        return self.lines[file]

    def _way_to(self, problem: Problem) -> Lead | None:
        if isinstance(problem, UnknownKey) or not problem.place.line:
            return None
        path = self._paths.at(problem.place)
        if (path is None or "cards" in path) and (row := self._rows.at(problem.place)):
            return Lead(component=row[0], row=int(row[1]), page=int(row[1]) // PAGE_SIZE)
        if path and fold(path[0]) == "composition":
            return self._way_to_rule(problem)
        return self._lead(path) if path else None

    def _way_to_rule(self, problem: Problem) -> Lead:
        """A rule about no component is listed under every one."""
        rules = (rule for rule in written_rules(self.draft) if problem in self.draft.problems_in([rule]))
        name = next((str(lookup(rule, "of")) for rule in rules if isinstance(rule, dict)), "")
        names = self.draft.checked.makeup.names
        return Lead(component=find_key(dict.fromkeys(names), name) or next(iter(names), ""), panel="makeup")

    def _lead(self, path: KeyPath, tool: str = "") -> Lead | None:
        editor, section = self.draft.editor, fold(path[0])
        if editor and section == editor.section:
            design = next((name for name in self.draft.edited_designs if path[1:2] == (name,)), "")
            return Lead(component=editor.component, design=design, tool=tool)
        if section == "decks" and path[2:3] == ("cards",):
            return Lead(component=path[1])
        if section == "decks" and path[2:3] in (("generate",), ("unordered",)):
            return Lead(component=path[1], panel="generate")
        return Lead(path) if has_form(section) else None

    @cached_property
    def _paths(self) -> "_Index":
        return _Index(self.draft.written())

    @cached_property
    def _rows(self) -> "_Index":
        index = _Index()
        for name in self.draft.definition.decks:
            with suppress(InputError):
                for number, row in enumerate(DeckTable(self.draft, name).rows):
                    index.add(row, (name, str(number)))
        return index


class _Index:
    """The keys of whatever is written at each place. An item of a list has an empty key."""

    def __init__(self, tree: object = None) -> None:
        self.lines: dict[tuple[str, int], list[tuple[Place, KeyPath]]] = {}
        self.add(tree, ())

    def add(self, node: object, path: KeyPath) -> None:
        place = place_of(node)
        self.lines.setdefault(place[:2], []).append((place, path))
        if isinstance(node, dict):
            for key, value in node.items():
                self.add(key, (*path, str(key)))
                self.add(value, (*path, str(key)))
        elif isinstance(node, list):
            for item in node:
                self.add(item, (*path, ""))

    def at(self, place: Place) -> KeyPath | None:
        """Of the last thing that begins at or before `place` on its line."""
        before = [(each.column, len(path), path) for each, path in self.lines.get(place[:2], ())]
        return max((each for each in before if each[0] <= (place.column or each[0])), default=(0, 0, None))[2]


def _retyped(text: str, place: Place, typed: str) -> str:
    parts = _LINE_ENDS.split(text)
    line, start = parts[2 * place.line - 2], place.column - 1
    parts[2 * place.line - 2] = line[:start] + typed + line[start + place.length :]
    return "".join(parts)
