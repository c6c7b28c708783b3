"""A run's stdin, stdout and stderr. They are files, so that neither side can block the other."""

import fcntl
import os
import sys

assert sys.platform != "win32"

CHUNK = 64 << 10


class Streams:
    def __init__(self, scratch: bytes, *, in_memory: bool) -> None:
        self.descriptors = [_nameless_file(scratch, in_memory) for _ in range(3)]
        self.stdin, self.stdout, self.stderr = self.descriptors

    def load(self, source: int, size: int) -> None:
        """Forget the last run, and copy the next one's input."""
        for descriptor in self.descriptors:
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
            fcntl.fcntl(descriptor, fcntl.F_SETFL, 0)
        if size:
            for offset in range(0, size, CHUNK):
                write_all(self.stdin, read_exactly(source, min(CHUNK, size - offset)))
            os.lseek(self.stdin, 0, os.SEEK_SET)

    def sizes(self) -> tuple[int, int]:
        return os.fstat(self.stdout).st_size, os.fstat(self.stderr).st_size

    def close(self) -> None:
        for descriptor in self.descriptors:
            os.close(descriptor)


def read_exactly(source: int, size: int) -> bytes:
    data = b""
    while len(data) < size:
        if not (chunk := os.read(source, size - len(data))):
            raise EOFError
        data += chunk
    return data


def write_all(target: int, data: bytes) -> None:
    while data:
        data = data[os.write(target, data) :]


def _nameless_file(scratch: bytes, in_memory: bool) -> int:
    if in_memory and sys.platform == "linux":
        return os.memfd_create("stream")
    # Made in the scratch folder, because Landlock checks the path when /dev/stdin is opened.
    path = os.path.join(scratch, b".stream")
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
    os.unlink(path)
    return descriptor
