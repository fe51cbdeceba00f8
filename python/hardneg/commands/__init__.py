"""One module a subcommand, with `configure(parser)` and `run(arguments)`, which gives the status.

`--help` imports them all, so each imports its heavy libraries inside `run`.
"""
