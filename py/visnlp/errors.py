"""The one error that is a user's to fix."""


class InputError(ValueError):
    """A file, document or setting cannot be used. The message names the cause, in one line."""
