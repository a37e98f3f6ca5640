class StorageError(Exception):
    """The database cannot be used; the message says why, for the operator."""


class StorageUnavailableError(StorageError):
    """The database is locked or full for now. Nothing was changed."""
