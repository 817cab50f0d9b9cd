"""Runs gbts-print from a checkout with nothing installed but Python, setting up .venv the first time.

python generator/run.py build sol-survivor    any gbts-print command
python generator/run.py test                  the tests; further arguments go to pytest

Any Python must be able to read this file, even 2.7, so the work is in launcher.py.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "gbts-print needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". "
        "Install the latest from https://www.python.org/downloads/ and try again in a new window."
    )

from launcher import main

sys.exit(main(sys.argv[1:]))
