import os
import sys

# `python -m` puts the current folder first, and that may hold a student's random.py.
if os.path.abspath(sys.path[0]) == os.getcwd():
    del sys.path[0]

from .cli import main  # noqa: E402

sys.exit(main())
