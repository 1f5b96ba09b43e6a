#!/usr/bin/env bash
# Gradescope runs this once, as root. Its own harness uses the system's python3, so
# everything goes into a virtual environment.
set -euo pipefail
source_dir="${AUTOGRADER_DIR:-/autograder}/source"

if ! python3 -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-venv
fi
python3 -m venv "$source_dir/venv"
"$source_dir/venv/bin/python" -m pip install --quiet -r "$source_dir/requirements.txt"
"$source_dir/venv/bin/python" -m compileall -q "$source_dir/checker"
chmod go-rwx "$source_dir"
