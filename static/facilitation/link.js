// The line to the server: a WebSocket where one works, and plain requests where it does not.

import { csrfHeader } from "./page.js";

const PING_MS = 4000;
const ANSWER_MS = 4000;
const POLL_MS = 12000;
const SOCKET_AGAIN_MS = 30000;
const SHUT_OUT = 4403;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `on` has: screen(html, serverTime), reply(message), state(name, transport) and shutOut(). */
export function openLink(path, on) {
  let transport = null;
  let wake = () => {};
  const posting = new Set();

  function use(next, name) {
    transport = next;
    on.state(next ? "live" : "reconnecting", name);
  }

  /** Resolves when the socket has ended, with whether it ever worked. */
  function runSocket() {
    return new Promise((resolve) => {
      const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
      let parts = [];
      let drawn = 0;
      let worked = false;
      let deadline = null;
      const say = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
      const expectAnswer = () => (deadline ??= setTimeout(end, ANSWER_MS));
      const ping = () => { say({ type: "ping" }); expectAnswer(); };
      const pinging = setInterval(ping, PING_MS);

      function end(event) {
        clearTimeout(deadline);
        clearInterval(pinging);
        socket.onmessage = socket.onclose = null;
        socket.close();
        if (event?.code === SHUT_OUT) on.shutOut();
        resolve(worked);
      }

      function takeScreen(frame) {
        const whole = frame.parts.every((piece) => typeof piece === "string");
        if (frame.n <= drawn) return;
        if (frame.n > drawn + 1 && !whole) return say({ type: "sync" });
        parts = frame.parts.flatMap((piece) =>
          typeof piece === "string" ? piece : parts.slice(piece[0], piece[0] + piece[1]));
        drawn = frame.n;
        on.screen(parts.join(""), frame.now);
        if (!worked) use((message) => { say(message); expectAnswer(); }, "websocket");
        worked = true;
      }

      socket.onmessage = ({ data }) => {
        clearTimeout(deadline);
        deadline = null;
        const frame = JSON.parse(data);
        if (frame.type === "screen") takeScreen(frame);
        else if (frame.type !== "pong") on.reply(frame);
        else if (frame.n > drawn) say({ type: "sync" });
      };
      socket.onclose = end;
      wake = ping;
      expectAnswer();
    });
  }

  async function request(url, options = {}, control = new AbortController()) {
    const timer = setTimeout(() => control.abort(), POLL_MS);
    try {
      const frame = await (await fetch(url, { ...options, signal: control.signal })).json();
      if (frame.type === "shut_out") on.shutOut();
      return frame;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** No resend overlaps its original, or it might be stored after that was refused. */
  async function postMessage(message) {
    if (posting.has(message.id)) return;
    posting.add(message.id);
    const options = { method: "POST", body: JSON.stringify(message), headers: csrfHeader() };
    const reply = await request(path, options);
    posting.delete(message.id);
    if (reply) on.reply(reply);
  }

  /** Polls until the server stops answering, or a socket opens after all. */
  async function runPolling() {
    let have = "";
    let control;
    let worked = false;
    let socketOpens = false;
    const trying = setInterval(() => {
      const probe = new WebSocket(location.origin.replace(/^http/, "ws") + path);
      probe.onmessage = () => { socketOpens = true; probe.close(); };
      setTimeout(() => probe.close(), ANSWER_MS);
    }, SOCKET_AGAIN_MS);
    wake = () => control.abort();
    while (!socketOpens) {
      control = new AbortController();
      const frame = await request(`${path}?have=${have}`, {}, control);
      if (!frame || frame.type === "shut_out") break;
      if (frame.type === "screen") {
        have = frame.have;
        on.screen(frame.parts.join(""), frame.now);
        if (!worked) use(postMessage, "http");
        worked = true;
      }
      await sleep(frame.type === "refused" ? 1000 : 120);
    }
    clearInterval(trying);
    return worked;
  }

  async function run() {
    let failures = 0;
    for (;;) {
      const worked = (await runSocket()) || (await runPolling());
      use(null);
      failures = worked ? 0 : failures + 1;
      // Chance spreads a whole class's return over a moment.
      const rest = Math.min(200 * 2 ** failures, 3000) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => { wake = resolve; setTimeout(resolve, rest); });
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("online", () => wake());
  addEventListener("pageshow", (event) => event.persisted && wake());
  run();
  return { send: (message) => transport?.(message) };
}
