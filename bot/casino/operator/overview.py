"""The figures of /status: is the bot well, and do people come back and learn?"""

from typing import NamedTuple

from bot.casino.session import Session
from storage import history, ledger, practice_usage, tables, usage
from storage.ledger import Totals
from storage.usage import Accuracy, Share, Usage

_DAYS = 30


class Status(NamedTuple):
    totals: Totals
    live_tables: int
    rounds: int
    # The last thirty days one by one, up to today, and together. The rest is about them too.
    days: list[Usage]
    month: Usage
    back_next_day: Share
    back_in_a_week: Share
    # How many people used each feature.
    people: dict[str, int]
    graduates: Accuracy
    others: Accuracy


def status(session: Session) -> Status:
    sql = session.sql
    today = session.policy.day(session.wall)
    days = range(today - _DAYS + 1, today + 1)
    since = session.policy.start_of(days[0])
    return Status(
        totals=ledger.totals(sql),
        live_tables=tables.count_live(sql),
        rounds=history.count_rounds(sql),
        days=usage.by_day(sql, days),
        month=usage.over(sql, days),
        back_next_day=usage.back_next_day(sql, days),
        back_in_a_week=usage.back_in_a_week(sql, days),
        people={
            "lessons": practice_usage.people_since(sql, "lesson", days[0]),
            "puzzle": practice_usage.people_since(sql, "puzzle", days[0]),
            "tournaments": usage.people_in_tournaments(sql, since),
            "groups": usage.people_in_groups(sql, since),
        },
        graduates=usage.accuracy(sql, days[0], after_a_course=True),
        others=usage.accuracy(sql, days[0], after_a_course=False),
    )


def live_tables(session: Session) -> int:
    return tables.count_live(session.sql)
