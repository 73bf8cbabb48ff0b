# shellcheck shell=sh
# Sourced by the other scripts. `use_environment "[dev]"` makes .venv, installs the project and
# that extra into it, and puts it on the PATH. PYTHON chooses the interpreter.

cd "$(dirname "$0")/.." || exit

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Python 3.11 or later is needed; name it with PYTHON=..." >&2
    return 1
}

use_environment() {
    if [ ! -x .venv/bin/pip ]; then
        python=$(find_python)
        "$python" -m venv .venv
    fi
    if ! cmp -s pyproject.toml ".venv/installed$1"; then
        echo "Installing into .venv ..." >&2
        extra=$(echo "$1" | tr -d '[]')
        .venv/bin/python scripts/install.py --editable ${extra:+--extra "$extra"} >&2
        cp pyproject.toml ".venv/installed$1"
    fi
    PATH="$PWD/.venv/bin:$PATH"
}
