// A device that is passed round. Back must not bring an earlier student's page out of its memory.

addEventListener("pagehide", ({ persisted }) => persisted && document.body.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
