"""Runs a command in a real terminal, and answers each prompt: with the given lines first, and then with 1."""

import json
import os
import pty
import re
import sys

lines = json.loads(sys.argv[1])
pid, terminal = pty.fork()
if pid == 0:
    os.execvp(sys.argv[2], sys.argv[2:])

fresh = b""
while True:
    try:
        chunk = os.read(terminal, 65536)
    except OSError:
        break
    if not chunk:
        break
    sys.stdout.buffer.write(chunk)
    fresh += chunk
    if re.search(rb"(> |\[y/N\] )\x1b\[\d+G$", fresh):
        fresh = b""
        os.write(terminal, (lines.pop(0) if lines else "1").encode() + b"\r")
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
