"""Starts the servers that the outside tools are pointed at, on loopback, and talks to them."""

import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MARQUEE = os.environ.get("MARQUEE_TEST_BINARY", str(Path(".build/debug/marquee").resolve()))
TMDB_TOKEN = "throwaway-token"


def require(condition: object, message: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {message}")


def wait_until(condition: Callable[[], object], what: str, pause: float = 0.02) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        require(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(pause)


def memory(pid: int, name: str) -> float:
    """A line of /proc/PID/status, in millions of bytes."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith(name)), 0) * 1024 / 1e6


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class UncachedConnection(http.client.HTTPConnection):
    """Asks that each answer is worked out anew, so that what is timed or checked is never the cache."""

    def putrequest(self, method: str, url: str, skip_host: bool = False, skip_accept_encoding: bool = False) -> None:
        super().putrequest(method, url, skip_host, skip_accept_encoding)
        self.putheader("Cache-Control", "no-cache")


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    port: int
    startup_seconds: float = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def connect(self) -> http.client.HTTPConnection:
        return UncachedConnection("127.0.0.1", self.port, timeout=600)

    def send(
        self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> tuple[int, bytes]:
        """The status is 0 when no whole answer comes."""
        connection = self.connect()
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        try:
            connection.request(method, path, data, {"Content-Type": "application/json", **(headers or {})})
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, http.client.HTTPException):
            return 0, b""
        finally:
            connection.close()

    def json(self, path: str, method: str = "GET", body: object = None, headers: dict[str, str] | None = None) -> Any:
        status, answer = self.send(method, path, body, headers)
        require(200 <= status < 300, f"{method} {path} gave {status}: {answer[:400]!r}")
        return json.loads(answer or b"null")

    def memory(self, name: str) -> float:
        return memory(self.process.pid, name)


@contextmanager
def running(
    command: Sequence[str], port: int, ready_path: str, cores: str | None = None, key: str = "", tmdb_token: str = ""
) -> Iterator[Server]:
    start = time.monotonic()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [*(["taskset", "-c", cores] if cores else []), *command],
            stdout=log,
            stderr=log,
            env={**os.environ, "MARQUEE_API_KEY": key, "MARQUEE_TMDB_TOKEN": tmdb_token},
        )
        server = Server(process, port)
        try:
            wait_until(lambda: server.send("GET", ready_path)[0] or process.poll() is not None, command[0], pause=0.001)
            server.startup_seconds = time.monotonic() - start
            require(process.poll() is None, f"{command[0]} stopped: {os.pread(log.fileno(), 2000, 0).decode()}")
            yield server
        finally:
            process.terminate()
            process.wait()


@contextmanager
def marquee(
    database: str | Path,
    *options: str,
    cores: str | None = None,
    key: str = "",
    access: Sequence[str] = ("--trust-local",),
    launcher: Sequence[str] = (),
    port: int = 0,
    tmdb: Server | None = None,
) -> Iterator[Server]:
    port = port or free_port()
    command = [MARQUEE, "serve", "--db", str(database), "--port", str(port), "--access-log", "off"]
    command += ["--backups", "off", *access, *options]
    if tmdb:
        command += ["--tmdb-url", tmdb.url]
    with running([*launcher, *command], port, "/readyz", cores, key, TMDB_TOKEN if tmdb else "") as server:
        yield server


@contextmanager
def tmdb_stand_in(answers: Sequence[object]) -> Iterator[Server]:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        for number, answer in enumerate(answers):
            Path(folder, f"{number}.json").write_text(json.dumps(answer))
        command = [str(Path(".build/debug/marquee-tmdb-stand-in").resolve()), folder, str(port)]
        with running(command, port, "/", tmdb_token=TMDB_TOKEN) as server:
            yield server


@contextmanager
def nginx(location: str, upstream: str = "", cores: str | None = None) -> Iterator[Server]:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        temporary = "".join(
            f"{kind}_temp_path {folder};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        )
        Path(folder, "nginx.conf").write_text(f"""
            daemon off; master_process off; pid {folder}/pid; error_log stderr;
            events {{ worker_connections 4096; }}
            http {{
              access_log off; keepalive_requests 100000000; {temporary} {upstream}
              server {{ listen 127.0.0.1:{port}; location / {{ {location} }} }}
            }}""")
        with running(
            ["/usr/sbin/nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"], port, "/healthz", cores
        ) as server:
            yield server
