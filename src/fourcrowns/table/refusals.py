"""Why a table would not do something. Each message is fit to show to the player."""


class Refusal(Exception):
    pass


class NotFound(Refusal):
    pass


class NotSeated(Refusal):
    """The token is missing, or is not one of this table's."""


class NotAllowed(Refusal):
    pass


class Conflict(Refusal):
    """Not at this moment: the table is full, the decision is stale, the move is illegal."""


class Unavailable(Refusal):
    """The fault is on our side, and nothing was changed."""


class Failed(Refusal):
    """The rules raised an error, so nothing was stored."""


class TooMany(Refusal):
    """A limit has been reached."""


class TooLarge(Refusal):
    pass
