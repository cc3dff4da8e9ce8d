"""Lines of any length, of the kinds on which a careless parser takes quadratic time."""

import json

MOVE = {"piece": "A", "path": "D", "reason": 'It makes "room" [for B] and {then} for the target, X.'}


def moves_in_json(count):
    return json.dumps({"moves": [MOVE] * count})


def long_word(length):
    return '{"a": "' + "a" * length + '"}\n' * 20


def inner_spaces(length):
    return "rules: blocks\nname: a" + " " * length + "b\nstart:\nA."


def escaped_quotes(length):
    return 'rules: blocks\ngroups: "' + '\\"' * (length // 2) + "\nstart:\nA."
