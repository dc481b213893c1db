// Says what is missing before a picture is sent: a refused form cannot keep its file.

document.addEventListener("change", ({ target }) => {
  if (target.name !== "upload") return;
  const [file] = target.files;
  const preview = document.getElementById("chosen-picture");
  target.form.elements.alt.required = Boolean(file);
  target.setCustomValidity(file?.size > Number(target.dataset.mostBytes) ? target.dataset.tooHeavy : "");
  preview.hidden = true;
  target.removeAttribute("aria-invalid");
  document.getElementById(`${target.id}_error`)?.remove();
  if (!target.reportValidity() || !file) return;
  const image = Object.assign(new Image(), { alt: preview.dataset.alt, className: "chosen-picture" });
  const reader = new FileReader();
  // The page's policy allows data: pictures, and no blob: ones.
  reader.onload = () => { image.src = reader.result; };
  image.onload = () => { preview.hidden = false; };
  preview.replaceChildren(image);
  reader.readAsDataURL(file);
});
