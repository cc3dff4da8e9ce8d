"""Checks on what a program passes to the library. These errors are for programmers, and stay English."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from numbers import Integral
from typing import Any


def check_choice(name: str, value: object, allowed: Collection[str]) -> None:
    """None always passes, since it stands for the default."""
    if value is not None and value not in tuple(allowed):
        raise ValueError(f"Unknown {name} {value!r}: use one of {', '.join(allowed)}.")


def check_pair(value: object, rule: str) -> None:
    items = list(value) if isinstance(value, Collection) and not isinstance(value, range) else []
    if len(items) != 2 or not all(isinstance(item, Integral) for item in items):
        raise TypeError(f"{rule}, not {value!r}.")


def own_fields(options: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """Of the given values, those that a dataclass of options has a field for."""
    return {each.name: given[each.name] for each in fields(options) if each.name in given}
