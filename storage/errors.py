class StorageError(Exception):
    """The database cannot be used; the message says why, for the operator."""


class StorageUnavailableError(StorageError):
    """The database is locked or full for now. Nothing was changed."""


class UnreadableRowError(ValueError):
    """One row holds something that this version cannot make sense of."""

    def __init__(self, source: str, row_id: int) -> None:
        super().__init__(f"row {row_id} of {source} cannot be read")
        self.source = source
        self.row_id = row_id
