"""The package's exception and warning."""

from __future__ import annotations

# In the order of polya_status.
STATUSES = ("ok", "input", "limit", "memory", "io", "device", "check", "canceled")


class Error(Exception):
    """Any failure. Its text gives the place, the cause and the remedy.

    `status` is "input", "limit", "memory", "io", "device", "check" or "canceled".
    """

    __module__ = "polya"

    def __init__(self, text: str, status: str = "input") -> None:
        super().__init__(text)
        self.status = status


class Notice(UserWarning):
    """Something that a person would want to know, such as how a doubtful file was read."""

    __module__ = "polya"
