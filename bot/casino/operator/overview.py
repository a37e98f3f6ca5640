"""The figures of /status: is the bot well, and do people come back and learn?"""

from typing import NamedTuple

from bot.casino.session import Session
from storage import history, ledger, tables, usage
from storage.ledger import Totals
from storage.usage import Share, Usage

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
            "tournaments": usage.people_in_tournaments(sql, since),
            "groups": usage.people_in_groups(sql, since),
        },
    )


def live_tables(session: Session) -> int:
    return tables.count_live(session.sql)
