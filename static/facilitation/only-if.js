// Shows [data-only-if="name=value"] only while its form's field has that value.
function update() {
  for (const element of document.querySelectorAll("[data-only-if]")) {
    const [name, value] = element.dataset.onlyIf.split("=");
    const form = element.closest("form");
    (element.closest(".field") ?? element).hidden = form.elements[name].value !== value;
  }
}

document.addEventListener("change", update);
document.addEventListener("page:redrawn", update);
update();
