// The connection check: tries each way of reaching the server, and shows what that means.
const PATIENCE_MS = 4000;

const inTime = (attempt) =>
  Promise.race([attempt, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))]).catch(() => false);

const overHttp = inTime(fetch("/healthz").then((response) => response.ok));
const overSocket = inTime(new Promise((resolve) => {
  const socket = new WebSocket(location.href.replace(/^http/, "ws").replace(/[?#].*/, ""));
  socket.onmessage = () => resolve(true);
  socket.onclose = () => resolve(false);
}));

Promise.all([overHttp, overSocket]).then(([http, socket]) => {
  let verdict = socket ? "websocket" : "http";
  if (!document.cookie) verdict = "cookies";
  if (!http) verdict = "none";
  for (const line of document.querySelectorAll("[data-verdict]")) line.hidden = line.dataset.verdict !== verdict;
});
