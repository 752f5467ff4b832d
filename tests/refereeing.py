"""What must hold of any played game, whichever game it is."""

from generator.engine.judge import judge
from generator.engine.records import turns_of
from generator.engine.rules import position_of


def accepted_record(rules, players, match, state):
    """Its turns and their judgement. `state` is where playing its history again has led."""
    assert bool(state.legal()) == (state.winner is None)
    turns = turns_of(rules, players, match.history)
    judgement = judge(rules, players, turns)
    assert judgement.illegal_move is None
    assert position_of(rules, judgement.state) == position_of(rules, match.state) == position_of(rules, state)
    assert sum(map(len, turns)) == match.result.actions
    return turns, judgement
