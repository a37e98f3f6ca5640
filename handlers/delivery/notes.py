"""What the senders know of their chats, ahead of the database."""

from dataclasses import dataclass, field


@dataclass
class DeliveryNotes:
    # The chats whose last write failed. Nothing is dealt there.
    unreachable: set[int] = field(default_factory=set)
    # By table: a delivered revision that starts no timer. If it is lost, the table is redrawn.
    shown: dict[int, int] = field(default_factory=dict)
