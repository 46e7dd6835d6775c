"""A small set is one number, with a bit for each member, so that finding moves is quick."""

from mypy_extensions import i64


def only(member: i64) -> i64:
    return i64(1) << member


def lowest(members: i64) -> i64:
    return int(members & -members).bit_length() - 1


def without_lowest(members: i64) -> i64:
    return members & (members - 1)
