"""A rulebook's words, as a reader meets them."""


def lines_of(rulebook):
    """Each heading, paragraph, point and cell."""
    for section in rulebook:
        yield section["heading"]
        for block in section["blocks"]:
            for spans in block.get("points") or [block.get("spans", [])]:
                words = (span["text"] for span in spans if span["style"] not in ("icon", "symbol"))
                yield " ".join("".join(words).split())
            for row in block.get("rows", []):
                yield from row
