// Written by `skillgit connect`, and removed by `skillgit disconnect`. It only forwards events to skillgit.
import { spawn } from "node:child_process";

const SKILLGIT = ["skillgit"];

// Resolves to skillgit's answer, or to {} if anything goes wrong: a hook must not break the host.
function forward(host, name, payload) {
  return new Promise((resolve) => {
    const [program, ...rest] = SKILLGIT;
    const child = spawn(program, [...rest, "hook", host], { stdio: ["pipe", "pipe", "ignore"], detached: true });
    const timer = setTimeout(() => resolve(""), 12000);
    const chunks = [];
    const finish = () => {
      clearTimeout(timer);
      resolve(Buffer.concat(chunks).toString());
    };
    child.on("error", finish).on("close", finish);
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stdin.on("error", () => {}).end(JSON.stringify({ hook_event_name: name, ...payload }));
  })
    .then((text) => JSON.parse(text || "{}"))
    .catch(() => ({}));
}
