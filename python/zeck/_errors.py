"""Every failure that Zeck reports. A message names the cause and, where it can, what to try."""


class Error(Exception):
    """The base of Zeck's own exceptions."""

    __module__ = "zeck"


class BadInput(Error, ValueError):
    """The input is malformed or has no meaning."""

    __module__ = "zeck"


class TooLarge(Error):
    """The work is past a stated limit, or does not fit in `zeck.settings.memory`."""

    __module__ = "zeck"


class WriteFailed(Error, OSError):
    """A file could not be written. What was there before is untouched."""

    __module__ = "zeck"
