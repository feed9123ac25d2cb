"""The system calls that student code may make. All others fail."""

import ctypes
import errno
import functools
import os
import socket
import struct

# Landlock, or the file permissions, decide which files these reach.
_FILES = """read readv pread64 write writev pwrite64 lseek _llseek close dup dup2 dup3 pipe pipe2
    stat lstat fstat newfstatat statx stat64 lstat64 fstat64 fstatat64 access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 ftruncate fsync fdatasync sendfile msync fchdir umask symlink
    symlinkat statfs fstatfs"""
_OWN_PROCESS = """brk mmap mmap2 munmap mremap mprotect madvise mbind futex set_robust_list rseq
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait sigaltstack restart_syscall pause
    exit exit_group getpid gettid getuid geteuid getgid getegid getrlimit getrusage times uname
    sysinfo getrandom sched_yield sched_getaffinity nanosleep clock_nanosleep clock_gettime
    clock_getres gettimeofday time alarm setitimer getitimer select pselect6 poll ppoll
    getppid getpgrp getgroups getpriority getcpu"""
# For asyncio. Without socket and connect, they reach only descriptors that the worker has.
_EVENT_LOOP = """epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 sendto recvfrom
    getsockname getpeername"""
# Landlock does not restrict these, so they succeed without effect. shutil.copy needs them.
_IGNORED = "chmod fchmod fchmodat utimensat flock"
# A thread must share the descriptor table, where the scratch quota finds unlinked files.
_THREAD_FLAGS = 0x10000 | 0x400  # CLONE_THREAD | CLONE_FILES
_SOCKET_TYPE_MASK = 0xF
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 22, 2
_PID_PLACEHOLDER = 0x5EED1D55  # replaced by the worker's pid when the filter is installed


def compile_filter() -> bytes:
    import fcntl
    import termios

    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def add_rule(action: int, name: str, *conditions: object) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(action, name, *conditions)

    allow = functools.partial(add_rule, seccomp.ALLOW)
    ignore = functools.partial(add_rule, seccomp.ERRNO(0))

    def equals(argument: int, value: int) -> object:
        return seccomp.Arg(argument, seccomp.EQ, value)

    def masked_equals(argument: int, mask: int, value: int) -> object:
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    for name in f"{_FILES} {_OWN_PROCESS} {_EVENT_LOOP}".split():
        allow(name)
    for name in _IGNORED.split():
        ignore(name)
    for name in ("listxattr", "llistxattr", "flistxattr"):
        add_rule(seccomp.ERRNO(errno.ENOTSUP), name)
    ignore("fcntl", equals(1, fcntl.F_SETLK))  # sqlite3 locks its files
    # Not SOCK_DGRAM, which can send to any address.
    allow(
        "socketpair",
        equals(0, socket.AF_UNIX),
        masked_equals(1, _SOCKET_TYPE_MASK, socket.SOCK_STREAM),
    )
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        allow(name, masked_equals(flags, os.O_TRUNC, 0))
        allow(name, masked_equals(flags, os.O_ACCMODE, os.O_WRONLY))
        allow(name, masked_equals(flags, os.O_ACCMODE, os.O_RDWR))
    # Not F_SETOWN, which would have the kernel signal another process.
    for name in ("F_DUPFD", "F_DUPFD_CLOEXEC", "F_GETFD", "F_SETFD", "F_GETFL", "F_GETLK"):
        allow("fcntl", equals(1, getattr(fcntl, name)))
    for name in ("TCGETS", "TIOCGWINSZ", "FIOCLEX", "FIONCLEX", "FIONBIO"):
        allow("ioctl", equals(1, getattr(termios, name)))
    allow("prlimit64", equals(0, 0), equals(2, 0))  # to read its own limits
    allow("kill", equals(0, _PID_PLACEHOLDER))
    allow("tgkill", equals(0, _PID_PLACEHOLDER))
    allow("clone", masked_equals(0, _THREAD_FLAGS, _THREAD_FLAGS))
    # A filter cannot see clone3's flags. On ENOSYS, the C library uses clone for threads.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")

    # A pipe needs no disk space, and holds any filter. Conda's Python has no os.memfd_create.
    read_descriptor, write_descriptor = os.pipe()
    with open(read_descriptor, "rb") as reader:
        with open(write_descriptor, "wb") as writer:
            rules.export_bpf(writer)
        return reader.read()


def install_filter(compiled: bytes, libc: ctypes.CDLL) -> None:
    bytecode = compiled.replace(struct.pack("I", _PID_PLACEHOLDER), struct.pack("I", os.getpid()))
    instructions = ctypes.create_string_buffer(bytecode, len(bytecode))
    program = struct.pack("HP", len(bytecode) // 8, ctypes.addressof(instructions))
    if libc.prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, program, 0, 0):
        raise OSError(ctypes.get_errno(), "the kernel rejected the seccomp filter")
