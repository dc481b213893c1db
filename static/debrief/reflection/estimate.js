// Keeps the estimate of minutes in step with the form, before it is saved.
import { csrfHeader } from "../../facilitation/page.js";

let newest = 0;

document.addEventListener("change", async ({ target }) => {
  const form = target.closest("form");
  if (!form?.querySelector("#estimate")) return;
  const asked = ++newest;
  const body = new FormData(form);
  body.delete("once");
  body.delete("csrfmiddlewaretoken");
  body.set("estimate", "1");
  const response = await fetch(form.getAttribute("action"), { method: "POST", body, headers: csrfHeader() }).catch(() => null);
  if (!response?.ok || response.redirected) return;
  const drawn = await response.text();
  if (asked === newest) form.querySelector("#estimate").innerHTML = drawn;
});
