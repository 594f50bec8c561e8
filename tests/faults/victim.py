"""Running a command in a process that is then killed, or whose system calls fail.

The process is forked from one that has imported skillgit already, so that thousands of runs are quick
and every instant of a run is one at which skillgit, not Python's start-up, is at work.
"""

import collections
import contextlib
import multiprocessing
import os
import pkgutil
import re
import signal
import subprocess
import time

import skillgit.library

# Every way in which skillgit, libgit2 and SQLite change the disk. One of these follows creating a file.
WRITES = "write,pwrite64,ftruncate,fsync,rename,renameat,renameat2,link,linkat,symlink,symlinkat"
WRITES += ",unlink,unlinkat,mkdir,mkdirat,rmdir,utimensat"

_forks = multiprocessing.get_context("forkserver")
_modules = pkgutil.walk_packages(skillgit.library.__path__, "skillgit.library.")
_forks.set_forkserver_preload(
    [__name__, "skillgit.cli.main", "filelock", *(module.name for module in _modules)]
)


def _serve(args, environment, log, pipe):
    from skillgit.cli.main import run_command

    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(environment["HOME"])
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    os.dup2(output, 1)
    os.dup2(output, 2)
    pipe.send("ready")
    pipe.recv()
    os._exit(run_command(args))


def run(args, log, *, inject=(), kill_after=None, trace=None):
    """Run a command line and return its exit code, negative for a signal.

    `inject` lists strace faults, such as `rename:signal=KILL:when=3`. `kill_after` is in seconds, and
    kills the git processes under it too. `trace` is a file for the list of its writing system calls.
    """
    here, there = _forks.Pipe()
    process = _forks.Process(target=_serve, args=(list(map(str, args)), dict(os.environ), log, there))
    with here, there, contextlib.ExitStack() as tracing:
        process.start()
        here.recv()
        if inject or trace:
            calls = ",".join(fault.split(":")[0] for fault in inject) or WRITES
            options = ["-o", trace or os.devnull, f"--trace={calls}", *(f"--inject={f}" for f in inject)]
            command = ["strace", "-p", str(process.pid), *map(str, options)]
            tracer = tracing.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE))
            assert b"attached" in tracer.stderr.readline()
        here.send("go")
        if kill_after is not None:
            time.sleep(kill_after)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.join()
    code = process.exitcode
    process.close()
    return code


def steps(trace):
    """Each traced call, as the name and count by which strace can pick it."""
    counts = collections.Counter(re.findall(r"^(\w+)\(", trace.read_text(), re.MULTILINE))
    return [(call, number) for call, count in counts.items() for number in range(1, count + 1)]
