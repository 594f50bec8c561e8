const TOOL = "skillgit__skill_manage";
const JOB = "skillgit-upkeep";
const CONTEXT = ["runId", "agentId", "sessionKey", "sessionId", "workspaceDir", "modelProviderId", "modelId"]
  .concat(["trigger", "senderId", "inputProvenance"]);
const terminal = process.argv.includes("--local") && process.argv.includes("agent");

// OpenClaw loads a plugin more than once in a process.
const sessions = (globalThis[Symbol.for("skillgit.sessions")] ??= new Map());

async function send(name, ctx, payload) {
  const known = { ...sessions.get(ctx.sessionKey)?.ctx };
  for (const key of CONTEXT) known[key] = ctx[key] ?? known[key];
  const answer = await forward("openclaw", name, { ctx: known, terminal, ...payload });
  if (terminal && answer.notice) console.error(answer.notice);
  return answer;
}

// The terminal and web chats have streamed the reply by now, so a notice goes after it as a note of its own.
function inject(sessionKey, message) {
  const call = ["gateway", "call", "chat.inject", "--params", JSON.stringify({ sessionKey, message })];
  spawn(process.execPath, [process.argv[1], ...call], { stdio: "ignore" }).on("error", () => {}).unref();
}

// One request with no tools, for the reviewer. It reads stdin, since other users can see arguments.
async function ask(api) {
  const chunks = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const { system, prompt, model, timeout } = JSON.parse(Buffer.concat(chunks).toString());
  const result = await api.runtime.llm.complete({
    messages: [{ role: "user", content: prompt }],
    systemPrompt: system,
    model: model || undefined,
    purpose: "skillgit.review",
    execution: { mode: "isolated-agent-runtime", timeoutMs: timeout * 1000 },
  });
  await new Promise((done) => process.stdout.write(`\n${JSON.stringify(result)}\n`, done));
}

// The job lives as long as the plugin runs in the gateway, so disconnecting removes it.
function scheduleUpkeep(api) {
  let cron;
  const jobs = async () => (await cron.list({ includeDisabled: true })).filter((job) => job.name === JOB);
  api.on("gateway_start", async (_event, ctx) => {
    cron = ctx.getCron?.();
    await cron?.add({
      declarationKey: JOB,
      name: JOB,
      description: "Runs skillgit's heartbeat and audit when they are due",
      enabled: true,
      schedule: { kind: "cron", expr: "17 * * * *" },
      sessionTarget: "isolated",
      wakeMode: "now",
      payload: { kind: "command", argv: [...SKILLGIT, "upkeep"] },
      delivery: { mode: "none" },
    });
  });
  api.on("gateway_stop", async () => {
    if (cron) for (const job of await jobs()) await cron.remove(job.id);
  });
}

export default {
  id: "skillgit",
  name: "skillgit",
  register(api) {
    api.on("before_prompt_build", async (event, ctx) => {
      const before = sessions.get(ctx.sessionKey);
      const first = before?.ctx.sessionId !== ctx.sessionId;
      const prompt = event.currentUserMessage ?? event.prompt;
      const state = { ctx: Object.fromEntries(CONTEXT.map((key) => [key, ctx[key]])), prompt };
      sessions.set(ctx.sessionKey, state);
      const answer = await send("before_prompt_build", ctx, { first, prompt });
      state.system = first ? answer.system : before.system;
      return { appendSystemContext: state.system, appendContext: answer.context };
    });

    api.on("before_agent_run", async ({ senderIsOwner }, ctx) => {
      const state = sessions.get(ctx.sessionKey);
      if (state) state.owner = senderIsOwner;
      if (state?.ctx.senderId) {
        state.notice = (await send("before_agent_run", ctx, { senderIsOwner, prompt: state.prompt })).notice;
      }
      return { outcome: "pass" };
    });

    api.on("before_tool_call", async ({ toolName, params }, ctx) => {
      if (toolName === TOOL) return { params: { ...params, conversation: ctx.sessionId } };
      if (toolName !== "exec" || !String(params.command).includes("skill")) return;
      const { ask: description } = await send("before_tool_call", ctx, { params });
      if (description) return { requireApproval: { title: "skillgit", description, severity: "warning" } };
    });

    api.on("after_tool_call", async ({ toolName, params: { path, command }, error }, ctx) => {
      if (!error && ["read", "exec"].includes(toolName) && String(path ?? command).includes("SKILL.md")) {
        await send("after_tool_call", ctx, { params: { path, command } });
      }
    });

    api.on("agent_end", async ({ success, error, messages }, ctx) => {
      const stopReason = messages.findLast((message) => message.role === "assistant")?.stopReason;
      await send("agent_end", ctx, { success, error, stopReason });
    });

    api.on("reply_payload_sending", async ({ payload, kind, channel, sessionKey }) => {
      const state = sessions.get(sessionKey);
      if (kind !== "final" || !state || terminal) return;
      const answer = await send("reply_payload_sending", state.ctx, { owner: state.owner });
      const notice = [state.notice, answer.notice].filter(Boolean).join("\n\n");
      state.notice = undefined;
      if (!notice) return;
      if (channel === "webchat") return inject(sessionKey, notice);
      return { payload: { ...payload, text: [payload.text, notice].filter(Boolean).join("\n\n") } };
    });

    api.on("session_end", async ({ sessionId, sessionKey }, ctx) => {
      await send("session_end", { ...ctx, sessionId, sessionKey });
      if (sessions.get(sessionKey)?.ctx.sessionId === sessionId) sessions.delete(sessionKey);
    });

    api.registerCommand({
      name: "skillgit-learn",
      description: "Ask skillgit for a skill proposal from this conversation",
      acceptsArgs: true,
      requireAuth: true,
      handler: async (ctx) => {
        const prompt = `/skillgit-learn ${ctx.args ?? ""}`;
        const { senderIsOwner, gatewayClientScopes } = ctx;
        const { notice } = await send("command", ctx, { prompt, senderIsOwner, gatewayClientScopes });
        return { text: notice ?? "skillgit learns only from a conversation of this agent's owner." };
      },
    });

    const command = { name: "skillgit-ask", description: "Answer a skillgit review", hasSubcommands: false };
    api.registerCli(({ program }) => program.command(command.name).action(() => ask(api)), {
      descriptors: [command],
    });
    scheduleUpkeep(api);
  },
};
