"""For a job that is not the whole game: which pieces it has, and which they replace."""

import re
from collections import Counter
from collections.abc import Mapping

from generator.drawing.text.markup import escape
from generator.files.tree import lookup
from generator.printing.first_page.facts import JobFacts

_MOST_LISTED = 40
_LONGEST_NAME = 60


def piece_lists(job: JobFacts) -> list[str]:
    say, occasion = job.say, job.occasion
    in_full = {each.name: each.count for each in job.checked.components}
    has_whole_components = all(in_full.get(each.component.name) == each.component.count for each in job.printed)
    if occasion.kind == "whole" or (occasion.kind == "chosen" and has_whole_components):
        return []
    made = [(each.component.name, one.id, one.count) for each in job.printed for one in each.component.designs]
    found = [say("first.put-in", pieces=_listed(job, made)) if made else say("first.nothing")]
    if occasion.take_out:
        taken = [(each.component, each.id, each.count) for each in occasion.take_out]
        found.append(say("first.take-out", pieces=_listed(job, taken)))
    return found


def _listed(job: JobFacts, pieces: list[tuple[str, str, int]]) -> str:
    """Each piece by the name that is printed on it or in the booklet. `pieces` are components, ids and counts."""
    say, names = job.say, _names(job)
    titles = {each.name: escape(each.title) for each in job.checked.components}
    listed = []
    for component, piece, count in pieces[:_MOST_LISTED]:
        title = titles.get(component) or _as_words(component)
        name = names.get(component, {}).get(piece) or _other_name(job, component, piece, titles)
        listed.append(say("first.piece", count=count, name=name, component=title))
    if len(pieces) > _MOST_LISTED:
        listed.append(say("first.more", count=len(pieces) - _MOST_LISTED))
    return say.join(listed, "comma")


def _names(job: JobFacts) -> dict[str, dict[str, str]]:
    """By component and id. Cards that share a title are left to their ids, which tell them apart."""
    loaded = job.checked.loaded
    names = loaded.game.piece_names(loaded.definition)
    for deck, cards in job.checked.rows.items():
        titles = {key: lookup(row, "title") or lookup(row, "name") or "" for key, (_, row, _) in cards.items()}
        uses = Counter(titles.values())
        names[deck] = {
            key: escape(" ".join(title.replace("*", "").split()))
            for key, title in titles.items()
            if uses[title] == 1 and len(title) <= _LONGEST_NAME
        }
    return names


def _other_name(job: JobFacts, component: str, piece: str, titles: Mapping[str, str]) -> str:
    """The piece may be one of an earlier build, of which only the id is known."""
    say = job.say
    if component in job.checked.rows:
        return escape(piece)
    if component == "box" and (part := re.fullmatch(r"(lid|tray)(?:-base|-wall-(\d+))?", piece)):
        half = say(f"box.{part[1]}")
        return say("box.wall", half=half, number=int(part[2])) if part[2] else half
    if component == "tuck-boxes" and (deck := max(filter(piece.startswith, titles), key=len, default=None)):
        return " ".join([titles[deck], *re.findall(r"-(\d+)", piece.removeprefix(deck))])
    is_only_kind = component in (piece, "player-aids")
    return titles[component] if is_only_kind and component in titles else _as_words(piece)


def _as_words(name: str) -> str:
    words = re.sub("[-_]", " ", name)
    return escape(words[:1].upper() + words[1:])
