"""Reads TOML as people type it, and suggests a cure for what it cannot read."""

import re
import tomllib
import unicodedata
from typing import Any

from fourcrowns.errors import shorten
from fourcrowns.packs.mistakes import Mistakes

DOUBLE_BRACKETS = "each card's heading has double brackets, as in"
MOST_KEY_PARTS = 20
QUOTED = "|".join(
    [
        r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)',
        r"'''[\s\S]*?(?:'{3,5}|\Z)",
        r'"(?:\\.|[^"\\\n])*+"?',
        r"'[^'\n]*+'?",
        r"#.*",
    ]
)
"""Text or a comment. One left open matches too, or it would be read again from each quote in it."""


def parse_toml(text: str, source: str, most_mistakes: int = 1) -> dict[str, Any]:
    """Each mistake after the first costs another reading, without the lines already at fault."""
    tidy = tidied(text)
    _check_depth(tidy, source)
    typed, lines = text.split("\n"), tidy.split("\n")
    found: list[str] = []
    while len(found) < most_mistakes:
        try:
            data = tomllib.loads("\n".join(lines))
        except (ValueError, RecursionError) as error:
            if not (place := re.search(r"at line (\d+)", str(error))):
                found.append(f"not valid TOML: {error}")
                break
            if (single := _single_brackets(lines, int(place[1]) - 1)) is not None:
                lines[single] = double = f"[{_heading(lines[single])}]"
                found.append(
                    f"not valid TOML: {shorten(typed[single].strip())} at line {single + 1}: "
                    f"{DOUBLE_BRACKETS} {double[:60]}"
                )
                continue
            line = typed[int(place[1]) - 1].strip()
            found.append(f"not valid TOML: {error} in {shorten(line)}{_cure(line, str(error))}")
            if not _stands_alone(line, str(error)):
                break
            lines[int(place[1]) - 1] = ""
        else:
            if not found:
                return data
            break
    raise Mistakes.of(source, found)


def as_seen(text: str) -> str:
    """Without the differences that cannot be seen: odd spaces, and accents typed apart."""
    # A stretch at a time, since putting a run of accents in order takes its length squared.
    text = re.sub(r".?[^\0-~]{1,1000}", lambda run: unicodedata.normalize("NFC", run[0]), text)
    return re.sub("[\u00a0\u2009\u202f\u3000]", " ", re.sub("[\ufeff\u200b]", "", text))


def tidied(text: str) -> str:
    """Forgive what TOML itself would not: `True`, `[[Cards]]` beside `[[cards]]`, odd spaces."""
    text = as_seen(text)
    cased = r"\b(?i:true|false)\b|^[ \t]*+\[[\w \t.\[\]-]+\]"
    return re.sub(
        f"({QUOTED})|{cased}", lambda found: found[1] or found[0].lower(), text, flags=re.MULTILINE
    )


def _check_depth(text: str, source: str) -> None:
    """tomllib's memory grows as the square of a dotted key's length."""
    bare = re.sub(QUOTED, lambda found: "q" + "\n" * found[0].count("\n"), text)
    if deep := re.search(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_KEY_PARTS}}}", bare):
        line = bare.count("\n", 0, deep.start()) + 1
        raise Mistakes.of(source, [f"the key at line {line} has more than {MOST_KEY_PARTS} parts"])


def _heading(line: str) -> str:
    return "".join(line.partition("#")[0].split())


def _single_brackets(lines: list[str], failed: int) -> int | None:
    """A list's first heading in single brackets reads well, and fails only at the second."""
    if not (heading := re.fullmatch(r"\[?(\[[\w.-]+\])\]", _heading(lines[failed]))):
        return None
    return next((n for n in reversed(range(failed)) if _heading(lines[n]) == heading[1]), None)


def _stands_alone(line: str, error: str) -> bool:
    """Whether the lines after it would read the same without it."""
    simple = re.fullmatch(r"[\w -]+=[^\[\]{}]*", line) and not re.search("'{3}|\"{3}", line)
    return bool(simple) and "overwrite" not in error


def _cure(line: str, error: str) -> str:
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return ': use straight quotes, like "this"'
    if "overwrite" in error:
        return ": this is given twice; is a [[heading]] missing above it?"
    if "twice" in error and re.fullmatch(r"\[[^\[\]]+\]", line):
        return f": {DOUBLE_BRACKETS} [{line[:60]}]"
    if re.search(r"=\s*(?i:yes|no)\b", line):
        return ": write true or false"
    if re.search(r"=\s*[^\W\d]", line):
        return ": put text in quotes"
    return ""
