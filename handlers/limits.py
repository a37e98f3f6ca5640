"""Rate limits, as token buckets."""

from dataclasses import dataclass

# One person's commands and presses. Real play is about one a second.
PERSON_BURST = 100
PERSON_PER_SECOND = 10
# What drawing a picture counts as.
PICTURE_COST = 25


@dataclass(slots=True)
class Bucket:
    size: int
    seconds_a_token: float
    full_at: float = 0.0

    def ready_at(self, tokens: int = 1) -> float:
        return self.full_at - (self.size - tokens) * self.seconds_a_token

    def take(self, now: float, tokens: int = 1) -> None:
        self.full_at = max(self.full_at, now) + tokens * self.seconds_a_token


class FloodGuard:
    def __init__(self) -> None:
        self._buckets: dict[int, Bucket] = {}
        self._warned: set[int] = set()

    def admit(self, person: int, now: float, cost: int = 1) -> bool:
        if person not in self._buckets:
            self._buckets[person] = Bucket(PERSON_BURST, 1 / PERSON_PER_SECOND)
        bucket = self._buckets[person]
        if bucket.ready_at(cost) > now:
            return False
        bucket.take(now, cost)
        return True

    def first_warning(self, person: int) -> bool:
        """True once for each flood, so that a flooder is warned only once."""
        first = person not in self._warned
        self._warned.add(person)
        return first

    def forget_the_calm(self, now: float) -> None:
        self._buckets = {person: b for person, b in self._buckets.items() if b.full_at > now}
        self._warned &= self._buckets.keys()
