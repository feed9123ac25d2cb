"""The Linux sandbox. The fork server prepares it once, and each worker enters it."""

import ctypes
import os
import shlex
import site
import struct
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

import landlock

from grader.sandbox.worker.syscalls import compile_filter, install_filter

libc = ctypes.CDLL(None, use_errno=True)
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION = 0x20080522
_SHARED_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")


class SandboxUnavailable(Exception):
    pass


def _find_library_directories() -> set[Path]:
    """Not sys.path, where an editable install puts the course, nor the environment's own root."""
    directories = [
        *_SHARED_LIBRARIES,
        *site.getsitepackages(),
        *(entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))),
        sysconfig.get_path("stdlib"),
        os.path.join(sys.base_prefix, "lib"),
    ]
    for name in ("numpy", "scipy"):  # wherever they were found
        for directory in getattr(sys.modules.get(name), "__path__", ()):
            directories += [directory, directory + ".libs"]
    resolved = {Path(directory).resolve() for directory in directories if os.path.isdir(directory)}
    return {directory for directory in resolved if resolved.isdisjoint(directory.parents)}


def _exclude_paths(path: Path, protected: list[Path]) -> Iterator[Path]:
    """Paths that together cover `path`, except the `protected` paths inside it."""
    if not any(excluded.is_relative_to(path) for excluded in protected):
        yield path
    elif path not in protected:
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _exclude_paths(child, protected)


def _has_landlock() -> bool:
    ctypes.set_errno(0)  # the landlock package raises on a stale errno
    try:
        return bool(landlock.landlock_abi_version() >= 1)
    except (OSError, ValueError):
        return False


class Sandbox:
    def __init__(self, protected: list[str], files_directory: str) -> None:
        self._protected = [Path(path) for path in protected]
        try:
            self._filter = compile_filter()
        except (ImportError, OSError, RuntimeError) as error:
            raise SandboxUnavailable(f"libseccomp is missing or unusable ({error})") from None
        self._uses_landlock = _has_landlock()
        if not self._uses_landlock and os.geteuid() != 0:
            raise SandboxUnavailable("this kernel has no Landlock, and the grader is not root")
        if self._uses_landlock:
            access = landlock.FSAccess
            read, write = access.READ_FILE, access.WRITE_FILE
            self._all_access = access.all()
            self._scratch_access = self._all_access & ~access.EXECUTE
            self._shared_rules = [
                (str(path), read | access.READ_DIR if path.is_dir() else read)
                for directory in _find_library_directories()
                for path in _exclude_paths(directory, self._protected)
            ]
            files = {os.devnull: read | write, "/dev/urandom": read, "/etc/ld.so.cache": read}
            self._shared_rules += [rule for rule in files.items() if os.path.exists(rule[0])]
            self._shared_rules.append((files_directory, read))

    def enter(self, scratch_directory: str) -> None:
        if libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0):
            raise OSError(ctypes.get_errno(), "prctl(PR_SET_NO_NEW_PRIVS) failed")
        if self._uses_landlock:
            self._restrict_files(scratch_directory)
        else:
            self._drop_privileges(scratch_directory)
        if libc.capset(struct.pack("Ii", _CAPABILITY_VERSION, 0), bytes(24)):
            raise OSError(ctypes.get_errno(), "capset failed to drop capabilities")
        sys.dont_write_bytecode = True  # the installation is read-only

    def install_seccomp_filter(self) -> None:
        install_filter(self._filter, libc)

    def _restrict_files(self, scratch_directory: str) -> None:
        ctypes.set_errno(0)
        rules = landlock.Ruleset(self._all_access)
        rules.allow(scratch_directory, rules=self._scratch_access)
        for path, access in self._shared_rules:
            rules.allow(path, rules=access)
        rules.apply()

    def _drop_privileges(self, scratch_directory: str) -> None:
        user = 40_000 + os.getpid() % 20_000  # unique, so workers cannot read each other's files
        os.chown(scratch_directory, user, user)
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
        for path in self._protected:
            if os.access(path, os.X_OK if os.path.isdir(path) else os.R_OK):
                raise SandboxUnavailable(
                    f"this kernel has no Landlock, and protected path {path} is readable by "
                    f"other users (run: chmod go-rwx {shlex.quote(str(path))})"
                )
        for module in (os, sys.modules["numpy"]):
            if not os.access(str(module.__file__), os.R_OK):
                raise SandboxUnavailable(
                    f"this kernel has no Landlock, and only root can read {module.__file__} "
                    "(install Python where every user can read it)"
                )
