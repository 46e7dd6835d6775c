"""Reviews a finished game, a part at a time, in workers that do nothing else."""

import json
import os
import time
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from fourcrowns.coach.review import Review, Reviewer
from fourcrowns.engine.record import parse_record
from fourcrowns.errors import BadInput, FailedCheck
from fourcrowns.registry import find_game
from fourcrowns.server.answers import json_response
from fourcrowns.server.guards import spend
from fourcrowns.server.replays import SentRecord
from fourcrowns.server.uploads import Uploaded, takes
from fourcrowns.table.process_pool import WorkFailed

router = APIRouter()
PART_SECONDS = 0.75
"""Of processor time, after which a part ends. Callers take turns between parts."""
NICENESS = 5


class ReviewWanted(SentRecord):
    seat: int
    start: Annotated[int, Field(ge=0, description="The last answer's `next`.")] = 0


class ReviewPart(Review):
    total: int
    """How many chances the whole review has."""
    next: int | None
    """The `start` of the next part. Null after the last."""


@cache
def give_way() -> None:
    """When cores are short, the server and its bots come first."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def review_part(body: ReviewWanted) -> str:
    """Runs in a worker."""
    give_way()
    record = parse_record(body.record)
    try:
        reviewer = Reviewer(find_game(record.game), record, body.seat)
    except FailedCheck as fault:
        raise BadInput(f"this record cannot be replayed: {fault}") from None
    if body.start > reviewer.length:
        raise BadInput(f"start is past the end: this review has {reviewer.length} chances")
    findings, deadline = [], time.process_time() + PART_SECONDS
    for finding in reviewer.findings(body.start):
        findings.append(finding)
        if time.process_time() > deadline:
            break
    end, total = body.start + len(findings), reviewer.length
    part = ReviewPart(**reviewer.review(findings), total=total, next=end if end < total else None)
    return json.dumps(part)


@router.post("/api/reviews", response_model=ReviewPart, openapi_extra=takes(ReviewWanted))
async def review(upload: Uploaded) -> Response:
    """The seat's chances and mistakes from `start` on, as far as about a second's work goes."""
    spend(upload.request, "reviews", upload.caller)
    try:
        part = await upload.give(review_part, ReviewWanted, workers=upload.hall.reviewers)
    except WorkFailed:
        raise BadInput("this record cannot be reviewed") from None
    return json_response(part)
