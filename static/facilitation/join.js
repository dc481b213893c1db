// A device that loses its student, or takes another's own code, forgets that student's drafts.

import { forgetStudent } from "./page.js";

if (document.getElementById("farewell")) forgetStudent();

const code = document.getElementById("code");
code?.form.addEventListener("submit", () => {
  const signs = code.value.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  if (signs.length === Number(code.dataset.ownLength)) forgetStudent();
});
