"""The error that users see."""


class UserError(Exception):
    """A fault in the input, the settings or a service, whose message names the cause."""

    # dbt-duckdb prints the traceback of whatever a Python model raises. This error has none to
    # show, so that its message stands alone under plain `dbt build` too.
    __suppress_context__ = True
    __traceback__ = property(lambda self: None, lambda self, value: None)
