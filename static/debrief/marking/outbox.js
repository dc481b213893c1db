// Changes to marks wait here, also across a reload, until the server has them.
import { csrfHeader, toast } from "../../facilitation/page.js";

const PATIENCE_MS = 10000;
const RETRY_MS = 2000;

const { address, teacher, rubric, clock } = document.getElementById("marking").dataset;
const key = `peacetable:marks:${teacher}:${address}`;
const drawnAt = Date.now();

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    // With storage turned off, changes last as long as the page.
    return null;
  }
}

/** By student: every field that the server has not yet confirmed. */
export const waiting = stored((store) => JSON.parse(store.getItem(key))) ?? {};

const isEmpty = () => Object.keys(waiting).length === 0;
const remember = () => stored((store) => (isEmpty() ? store.removeItem(key) : store.setItem(key, JSON.stringify(waiting))));
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`outbox:${name}`, { detail }));

let sending = false;

/** Revisions count the server's milliseconds, so that those of two devices compare. */
export function put(paper, fields) {
  const { student, read } = paper.dataset;
  const revision = Math.max(Number(paper.dataset.revision) + 1, Number(clock) + Date.now() - drawnAt);
  paper.dataset.revision = revision;
  waiting[student] = { ...waiting[student], ...fields, student, words: read, rubric, revision };
  remember();
  send();
}

export async function post(url, fields) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { method: "POST", body: new URLSearchParams(fields), headers: csrfHeader(), signal: patience.signal });
    return { status: response.redirected ? 403 : response.status, said: await response.text() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

export async function send() {
  if (sending) return;
  sending = true;
  if (!isEmpty()) tell("state", "saving");
  while (!isEmpty()) {
    const [change] = Object.values(waiting);
    const { status, said } = await post(address, change);
    if (![200, 404, 422].includes(status)) {
      tell("state", status === 403 ? "signedOut" : "waiting");
      await new Promise((resume) => { setTimeout(resume, RETRY_MS); });
      continue;
    }
    if (waiting[change.student] === change) delete waiting[change.student];
    remember();
    if (status === 200) tell("saved", { student: change.student, ...JSON.parse(said) });
    else tell("refused", { student: change.student, why: status === 422 ? said : document.body.dataset.failed });
  }
  sending = false;
  tell("state", "saved");
}

document.addEventListener("outbox:refused", ({ detail }) => toast(detail.why));
addEventListener("beforeunload", (event) => isEmpty() || event.preventDefault());
