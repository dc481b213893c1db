// A link or form with data-download says that it is working until its file has come.

import { submitterOf, toast } from "./page.js";

const KEEP_FILE_MS = 60000;
const waiting = new WeakSet();

function nameOf(response) {
  const [, encoded, plain] = response.headers.get("Content-Disposition")?.match(/filename(?:\*=utf-8''(.+)|="(.+)")/i) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}

function save(file, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

async function download(control, url, options) {
  if (waiting.has(control)) return;
  const note = document.getElementById("preparing").content.firstElementChild.cloneNode(true);
  const { unreachable, failed } = document.body.dataset;
  waiting.add(control);
  control.parentElement.after(note);
  note.scrollIntoView({ block: "nearest" });
  try {
    const response = await fetch(url, { ...options, headers: { "HX-Request": "true" } });
    const { headers } = response;
    if (nameOf(response)) save(await response.blob(), nameOf(response));
    else if (headers.has("HX-Redirect")) location.assign(headers.get("HX-Redirect"));
    else toast(headers.get("Content-Type")?.startsWith("text/plain") ? await response.text() : failed);
  } catch {
    toast(unreachable);
  } finally {
    waiting.delete(control);
    note.remove();
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-download]");
  if (!link) return;
  event.preventDefault();
  download(link, link.href);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-download]")) return;
  event.preventDefault();
  const button = submitterOf(event);
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  if (form.method === "post") download(button, form.action, { method: "POST", body });
  else download(button, `${form.action}?${new URLSearchParams(body)}`);
});
