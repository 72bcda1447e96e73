"""The one error that users see."""


class TrsemError(Exception):
    """What is wrong, where, and what to do, in one line."""
