from typing import get_args

from hypothesis import strategies as st

from bot.engine.rules import Rules

any_rules = st.builds(
    Rules,
    **{
        name: st.sampled_from(get_args(kind) or (True, False))
        for name, kind in Rules.__annotations__.items()
    },
)
