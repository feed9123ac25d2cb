#!/usr/bin/env bash
# Installs the grader in runtime/, beside source/. The system's python3 is left as it is.
set -euo pipefail
umask 022 # student code runs as another user, who must be able to read Python

root=$(cd "$(dirname "$0")" && pwd)
root=${root%/source}
[ -d "$root/source" ] || root=/autograder
runtime=$root/runtime
chmod go-rwx "$root/source"
mkdir -p "$runtime/setup"
export TMPDIR=$runtime/setup UV_CACHE_DIR=${UV_CACHE_DIR:-$runtime/setup/cache}
export UV_PYTHON_INSTALL_DIR=$runtime/python

apt_install() {
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# A final release of the build's Python (Ubuntu 22.04 offers a candidate), which any user can read.
suitable_python() {
    local python
    for python in $(type -ap python3 python@PYTHON@); do
        "$python" -B -c '
import os, sys
assert sys.version.startswith("@PYTHON@.") and sys.version_info.releaselevel == "final"
os.setgroups([]); os.setgid(65534); os.setuid(65534)
assert os.access(os.__file__, os.R_OK)
print(os.path.realpath(sys.executable))' 2>/dev/null && return
    done
    return 1
}

[[ $(PATH=$PATH:/sbin ldconfig -p) == *libseccomp.so.2* ]] || apt_install libseccomp2

if ! command -v uv >/dev/null; then
    python3 -B -m pip --version >/dev/null 2>&1 || apt_install python3-pip
    python3 -B -m pip install --no-cache-dir --target "$runtime/setup/uv" uv
    PATH=$runtime/setup/uv/bin:$PATH
fi

if python=$(suitable_python); then
    uv venv --no-project --clear --python "$python" "$runtime/venv"
else
    uv venv --no-project --clear --managed-python --python @PYTHON@ "$runtime/venv"
fi
uv pip install --python "$runtime/venv/bin/python" \
    --requirement "$root/source/requirements.txt" "$root/source/@WHEEL@"

"$runtime/venv/bin/python" -I -m grader.integrations.gradescope smoke-test "$root" @NAME@
rm -rf "$runtime/setup"
