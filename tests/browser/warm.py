"""One Python worker for many tests. Starting Pyodide would be most of each.

A page of its own holds the real worker. Other pages, each in a fresh profile, reach it through their server.
"""

import json
import socket
from collections import defaultdict
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from tests.support.site import Handler

HOLDER = "holder"
LINK = """(base, name, onMessage) => {
  const source = new EventSource(`${base}relay/${name}`);
  source.onmessage = ({ data }) => onMessage(JSON.parse(data));
  let sent = Promise.resolve();
  const send = (to, message) => {
    const body = JSON.stringify(message);
    sent = sent.then(() => fetch(`${base}relay/${to}`, { method: "PUT", body }).catch(() => {}));
  };
  return { send, close: () => source.close() };
}"""
HOLD = f"""(script) => new Promise((ready, failed) => {{
  const base = new URL(".", location.href).href;
  const worker = new Worker(script, {{ type: "module" }});
  const owners = new Map();
  let last = 0;
  const link = ({LINK})(base, "{HOLDER}", ({{ from, gone, ...message }}) => {{
    if (message.kind === "boot") return link.send(from, {{ kind: "ready" }});
    if (message.kind === "start") {{
      owners.set(++last, [from, message.job]);
      return worker.postMessage({{ ...message, job: last }});
    }}
    for (const [id, [owner, job]] of owners)
      if (owner === from && (gone || job === message.job)) worker.postMessage({{ kind: "cancel", job: id }});
  }});
  worker.onmessage = ({{ data }}) => {{
    if (data.kind === "ready") ready();
    if (data.kind === "failed") failed(data.why);
    const [owner, job] = owners.get(data.job) ?? [];
    if (owner) link.send(owner, {{ ...data, job }});
    if (owner && !["progress", "downloading"].includes(data.kind)) owners.delete(data.job);
  }};
  worker.postMessage({{ kind: "boot", base }});
}})"""
STAND_IN = f"""window.Worker = new Proxy(Worker, {{
  construct(Real, [url, options]) {{
    if (!String(url).includes("/assets/worker-")) return new Real(url, options);
    const from = crypto.randomUUID();
    const link = ({LINK})(new URL("..", url).href, from, (data) => worker.onmessage({{ data }}));
    const worker = {{
      postMessage: (message) => link.send("{HOLDER}", {{ ...message, from }}),
      terminate: link.close,
    }};
    return worker;
  }},
}});"""

_boxes = defaultdict(SimpleQueue)


class Relay(Handler):
    def do_GET(self):
        _, is_relayed, name = self.path.partition("/relay/")
        if not is_relayed:
            super().do_GET()
            return
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        Thread(target=self._until_closed, args=[name], daemon=True).start()
        for message in iter(_boxes[name].get, None):
            self.wfile.write(b"data: %s\n\n" % message)

    def _until_closed(self, name):
        with suppress(OSError):
            self.connection.recv(1)
        _boxes[name].put(None)
        _boxes[HOLDER].put(json.dumps({"from": name, "gone": True}).encode())

    def do_PUT(self):
        _boxes[self.path.partition("/relay/")[2]].put(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()


def hold_worker(page, site):
    (script,) = site.folder.glob("assets/worker-*.js")
    page.goto(f"{site.url}notices.txt")
    page.evaluate(HOLD, f"assets/{script.name}")
