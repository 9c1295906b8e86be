"""The image's health check: exits with 0 if the server in this container and its database work."""

import os
import sys
from http.client import HTTPConnection, HTTPException

# Not urllib, which would ask any proxy that the environment names.
server = HTTPConnection("127.0.0.1", int(os.environ["EUCHRE_PORT"]), timeout=3)
try:
    server.request("GET", "/healthz")
    answer = server.getresponse()
except (OSError, HTTPException) as error:
    sys.exit(f"The server is not answering: {error}.")
sys.exit(0 if answer.status == 200 else answer.read().decode().strip())
