"""The announcement that each release's database was left sending."""


def who_got_the_announcement(stage, players, progress):
    """A player for each copy. The author's message about its progress quotes it too."""
    return [
        number
        for number in players
        for message in stage.person(number).from_bot
        if "Турнир в субботу" in message.text and message is not progress
    ]
