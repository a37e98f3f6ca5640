"""Tells the second tap of a double tap from a press of its own, by where the finger landed."""

from typing import NamedTuple

# A redraw can land between two taps this close, and put another button under the finger.
SECOND_TAP_SECONDS = 0.5
# How long a new message may be on its way.
_SENDING_SECONDS = 2


class Spot(NamedTuple):
    """A chat is anchored at its bottom, so rows count from there.

    Stored by position: new fields go last.
    """

    row: int
    column: int
    columns: int

    def overlaps(self, other: "Spot") -> bool:
        return (
            self.row == other.row
            and self.column * other.columns < (other.column + 1) * self.columns
            and other.column * self.columns < (self.column + 1) * other.columns
        )


class Tap(NamedTuple):
    """Stored by position: new fields go last."""

    chat_id: int
    message_id: int
    spot: Spot
    chip: bool
    # A press has no date: it was made between these two times.
    earliest: float
    latest: float

    def repeats(self, first: "Tap", posted_at: float) -> bool:
        """`posted_at` is when the bot last began to send a new message to this chat."""
        # A new message takes the old one's place under the finger.
        just_posted = posted_at >= first.earliest - _SENDING_SECONDS
        displaced = self.message_id > first.message_id and just_posted
        return (
            self.earliest - SECOND_TAP_SECONDS < first.latest <= self.latest
            and self.chat_id == first.chat_id
            and (self.message_id == first.message_id or displaced)
            and self.spot.overlaps(first.spot)
            and not (self.chip and first.chip)
        )
