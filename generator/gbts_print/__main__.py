"""For `python -m gbts_print`, which works where Python's scripts folder is not on the PATH."""

from gbts_print.cli import main

main()
