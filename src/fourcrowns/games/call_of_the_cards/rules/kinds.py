"""A set of kinds of card is one number, with a bit for each, so that finding moves is quick."""

from mypy_extensions import i64


def only(kind: i64) -> i64:
    return 1 << kind


def lowest(kinds: i64) -> i64:
    return int(kinds & -kinds).bit_length() - 1


def without_lowest(kinds: i64) -> i64:
    return kinds & (kinds - 1)
