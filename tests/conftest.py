import os
import shutil
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A run in the background ignores Ctrl-C, and would pass that on to the programs that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def need():
    """The path of an outside program. Without it a test is skipped, except in CI, where every test must run."""

    def find(program):
        path = shutil.which(program)
        if not path:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not on the PATH")
        return path

    return find
