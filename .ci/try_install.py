"""Uses an installed copy, and prints what its games came to so that copies can be compared."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

COMMAND = str(Path(sys.executable).with_name("fourcrowns"))
compiled = sys.argv[1] == "compiled"
fetch = build_opener(ProxyHandler({})).open

serve = [COMMAND, "serve", "--no-browser", "--port", "0", "--database", f"{sys.argv[1]}.sqlite3"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        script = re.search(r'src="([^"]+)"', fetch(address).read().decode())[1]
        assert fetch(address + script).headers.get_content_type() == "text/javascript"
        listed = json.load(fetch(f"{address}/api/games"))
        assert all(game["lessons"] for game in listed)
        games = [game["name"] for game in listed]
    finally:
        server.terminate()

assert "call-of-the-cards" in games
for game in games:
    simulate = [COMMAND, "simulate", game, "--games", "20", "--seed", "install", "--json"]
    done = subprocess.run(simulate, capture_output=True, check=True, text=True)
    figures = json.loads(done.stdout)
    assert figures.pop("compiled") == compiled
    assert done.stderr.count("no C compiler") == (0 if compiled else 1), done.stderr
    print(figures | {"cpu_seconds": None})
