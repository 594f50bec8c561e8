"""A scripted model that speaks the three APIs the hosts use. Run as `python model.py FOLDER`.

A prompt holding `[script NAME]` is answered with the steps of FOLDER/NAME.json, one a request. A reviewer's
request gets FOLDER/reviewer.json. Requests are logged to FOLDER/requests.jsonl. A step is {"say": text},
{"call": tool, "args": {...}}, {"code": javascript}, {"error": status} or {"hang": seconds}.
"""

import itertools
import json
import re
import sys
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PORT = 8099
SHELL_TOOL = re.compile(r'"name": "(Bash|bash|exec|terminal|exec_command)"')
serial = itertools.count()
asked = Counter()


def user_text(request):
    for message in request.get("messages") or request.get("input") or []:
        content = message.get("content") if message.get("role") == "user" else None
        blocks = [{"text": content}] if isinstance(content, str) else content or []
        yield from (block.get("text") or "" for block in blocks)


def choose(folder, request):
    """The script's name, and its next step."""
    whole = json.dumps(request)
    reviewer = json.loads((folder / "reviewer.json").read_text())
    if reviewer["when"] in "\n".join([*user_text(request), whole]):
        return "reviewer", reviewer
    names = re.findall(r"\[script ([\w-]+)\]", "\n".join(user_text(request)))
    if not names or not SHELL_TOOL.search(whole):
        return "", {"say": "Noted."}
    steps = json.loads((folder / f"{names[-1]}.json").read_text())
    asked[names[-1]] += 1
    return names[-1], steps[min(asked[names[-1]], len(steps)) - 1]


def anthropic(step, model, n):
    usage = {"input_tokens": 100, "output_tokens": 20}
    message = {"id": f"msg_{n}", "type": "message", "role": "assistant", "model": model, "content": []}
    yield {"type": "message_start", "message": {**message, "usage": usage}}
    if "call" in step:
        block = {"type": "tool_use", "id": f"toolu_{n}", "name": step["call"], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step["args"])}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["say"]}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    reason = "tool_use" if "call" in step else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def responses(step, model, n):
    if "call" in step:
        item = {"type": "function_call", "name": step["call"], "arguments": json.dumps(step["args"])}
        item |= {"call_id": f"call_{n}", "namespace": step.get("namespace")}
    elif "code" in step:
        item = {"type": "custom_tool_call", "name": "exec", "input": step["code"], "call_id": f"call_{n}"}
    else:
        item = {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": step["say"]}],
        }
    usage = {"input_tokens": 100, "output_tokens": 20, "total_tokens": 120}
    yield {"type": "response.created", "response": {"id": f"resp_{n}", "model": model}}
    yield {"type": "response.output_item.done", "item": {**item, "id": f"item_{n}"}}
    yield {"type": "response.completed", "response": {"id": f"resp_{n}", "usage": usage}}


def chat(step, model, n):
    delta = {"role": "assistant", "content": step.get("say")}
    if "call" in step:
        function = {"name": step["call"], "arguments": json.dumps(step["args"])}
        delta["tool_calls"] = [{"index": 0, "id": f"call{n}", "type": "function", "function": function}]
    chunk = {"id": f"chat_{n}", "object": "chat.completion.chunk", "created": 1, "model": model}
    end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if "call" in step else "stop"}
    yield {**chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    yield {
        **chunk,
        "choices": [end],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send(404, "application/json", "{}")

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = {"messages": anthropic, "responses": responses, "completions": chat}
        speak = api.get(self.path.partition("?")[0].rpartition("/")[2])
        if not speak:
            return self.do_GET()
        folder = Path(sys.argv[1])
        script, step = choose(folder, request)
        with (folder / "requests.jsonl").open("a") as log:
            log.write(json.dumps({"script": script, "hangs": "hang" in step, "body": request}) + "\n")
        if "hang" in step:
            return time.sleep(step["hang"])
        if "error" in step:
            error = {
                "type": "error",
                "error": {"type": "invalid_request_error", "message": "scripted failure"},
            }
            return self.send(step["error"], "application/json", json.dumps(error))
        events = list(speak(step, request.get("model"), next(serial)))
        if speak is chat and not request.get("stream"):
            choice = {**events[1]["choices"][0], "message": events[0]["choices"][0]["delta"]}
            return self.send(200, "application/json", json.dumps({**events[1], "choices": [choice]}))
        lines = [
            (f"event: {e['type']}\n" if "type" in e else "") + f"data: {json.dumps(e)}\n\n" for e in events
        ]
        return self.send(
            200, "text/event-stream", "".join(lines) + ("data: [DONE]\n\n" if speak is chat else "")
        )

    def send(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
    print("ready", flush=True)
    server.serve_forever()
