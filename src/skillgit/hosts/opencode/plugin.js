export const Skillgit = async ({ client, directory }) => {
  const sessions = new Map();
  const pending = new Set();
  const headless = process.argv.includes("run");

  const session = (sessionID) => {
    if (!sessions.has(sessionID)) sessions.set(sessionID, { sessionID, notices: [] });
    return sessions.get(sessionID);
  };

  const send = async (name, state, payload) => {
    const { sessionID, parentID, model } = state;
    const answer = await forward("opencode", name, { sessionID, parentID, model, directory, ...payload });
    if (answer.notice) state.notices.push(answer.notice);
    return answer;
  };

  // An ignored part stays on the user's screen and is not sent to the model.
  const idle = async (state) => {
    await send("session.idle", state, { error: state.error });
    const text = state.notices.splice(0).join("\n\n");
    if (!text) return;
    if (headless) console.error(text);
    const { agent, model, variant } = state;
    const body = { noReply: true, agent, model, variant, parts: [{ type: "text", text, ignored: true }] };
    await client.session.prompt({ path: { id: state.sessionID }, body });
  };

  // `opencode run` waits for this, but not for event handlers.
  const dispose = async () => {
    const running = [...sessions.values()].filter((state) => state.running);
    for (const state of running) state.running = false;
    await Promise.all([...pending, ...running.map((state) => send("exit", state))]);
  };

  // It has no handler for Ctrl-C either, and would die without a word.
  if (headless) {
    const interrupt = async () => {
      await dispose();
      process.off("SIGINT", interrupt).kill(process.pid, "SIGINT");
    };
    process.on("SIGINT", interrupt);
  }

  return {
    "command.execute.before": async ({ sessionID, ...command }) => {
      session(sessionID).command = command;
    },

    "chat.message": async ({ sessionID, variant }, { message, parts }) => {
      if (parts.every((part) => part.ignored)) return;
      const state = session(sessionID);
      const { command } = state;
      const first = state.system === undefined;
      const { agent, model } = message;
      Object.assign(state, { agent, model, variant, running: true, command: undefined, error: undefined });
      if (first) {
        const info = await client.session.get({ path: { id: sessionID } }).catch(() => ({}));
        state.parentID ??= info.data?.parentID;
      }
      const texts = parts.filter((part) => part.type === "text");
      const answer = await send("chat.message", state, { first, command, parts: texts });
      state.system ??= answer.system ?? "";
      state.context = answer.context;
    },

    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const state = sessions.get(sessionID);
      const added = [state?.system, state?.context].filter(Boolean);
      // Some model servers accept only one system message.
      if (added.length) system.push([system.pop(), ...added].filter(Boolean).join("\n\n"));
    },

    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      if (tool === "skillgit_skill_manage") args.conversation = sessionID;
    },

    "tool.execute.after": async ({ tool, sessionID }, output) => {
      if (tool === "skill") await send("tool.execute.after", session(sessionID), { metadata: output.metadata });
    },

    event: async ({ event: { type, properties } }) => {
      if (type === "session.created") session(properties.info.id).parentID = properties.info.parentID;
      if (type === "session.deleted") sessions.delete(properties.info.id);
      const state = sessions.get(properties?.sessionID);
      if (!state?.running) return;
      if (type === "session.error") state.error = properties.error?.name;
      if (type === "session.idle") {
        state.running = false; // it comes twice after an error
        const work = idle(state).catch(() => {});
        pending.add(work);
        await work;
        pending.delete(work);
      }
    },

    dispose,
  };
};
