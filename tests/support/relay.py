"""A loopback relay to the tests' PostgreSQL, whose connections can be cut or silenced."""

import select
import socket
import threading
from contextlib import suppress

import sqlalchemy as sa


class Relay:
    def __init__(self, url):
        self._target = sa.make_url(url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._silent = [], set()
        self.url = self._target.set(port=self._listener.getsockname()[1]).render_as_string(False)
        threading.Thread(target=self._accept, daemon=True).start()

    def silence(self):
        """Those open now stay open, and carry nothing more."""
        self._silent.update(self._sockets)

    def cut(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.cut()
        for each in self._sockets:
            each.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection((self._target.host, self._target.port))
                self._sockets += [near, far]
                threading.Thread(target=self._carry, args=(near, far), daemon=True).start()

    def _carry(self, near, far):
        with suppress(OSError, ValueError):
            while source := select.select([near, far], [], [])[0][0]:
                if not (data := source.recv(65536)) or source in self._silent:
                    return
                (far if source is near else near).sendall(data)
