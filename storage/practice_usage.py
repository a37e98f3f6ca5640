"""Who uses the coach, for the operator."""

from storage.database import Sql
from storage.quizzes import Kind

# A query for the ids of those who have finished a course.
GRADUATES = "SELECT player_id FROM lessons_done WHERE ends_course"


def people_since(sql: Sql, kind: Kind, first_day: int) -> int:
    """How many have answered a question in a quiz of this kind."""
    query = """SELECT count(DISTINCT player_id) FROM quizzes CROSS JOIN attempts ON quiz_id = id
               WHERE kind = ? AND day >= ? AND answers != '[]'"""
    return int(sql.execute(query, (kind, first_day)).fetchone()[0])
