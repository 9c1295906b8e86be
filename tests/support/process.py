"""A real `euchre serve` in a process of its own."""

import signal
import subprocess
import sys
from pathlib import Path


class ServerProcess:
    """`with ServerProcess(folder) as server`. After `kill` or `stop`, `start` reuses the port."""

    def __init__(self, folder, *flags, db=None, limits=False, port=0, **popen):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.db = db or Path(folder) / "server.db"
        self.port = port
        self._flags = [*flags, *([] if limits else ["--no-limits"])]
        self._log = Path(folder) / "server.log"
        self._popen = popen
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def launch(self):
        command = [sys.executable, "-m", "euchre_cli", "serve", "--port", str(self.port)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--db", str(self.db), *self._flags],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self._popen,
            )

    def wait_until_listening(self):
        line = self.process.stdout.readline()
        assert line.startswith("Listening on "), self.log
        self.port = int(line.rpartition(":")[2])

    def start(self):
        self.launch()
        self.wait_until_listening()
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(30)
        self.process.stdout.close()
        return status

    def kill(self):
        return self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
