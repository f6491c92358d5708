// A name whose meaning shows when it is pressed, so that it works by touch and keyboard as well as by hovering.

const meaningOf = (group, name = "") => (Object.hasOwn(group.terms, titleOf(name)) ? group.terms[titleOf(name)][0] : null);

function term(group, name) {
  const title = meaningOf(group, name);
  return title ? html("button", { type: "button", class: "term", title }, titleOf(name)) : titleOf(name);
}

function defineTerms() {
  const note = $("#definition");
  let open = null;
  const show = (button) => {
    open?.removeAttribute("aria-expanded");
    open = button;
    note.hidden = !button;
    if (!button) return;
    button.setAttribute("aria-expanded", true);
    note.replaceChildren(html("b", {}, button.textContent), `: ${button.title}.`);
    note.style.left = 0;
    const { left, bottom } = button.getBoundingClientRect();
    note.style.left = `${Math.max(12, Math.min(left, document.documentElement.clientWidth - note.offsetWidth - 12))}px`;
    note.style.top = `${bottom + scrollY + 6}px`;
  };
  document.addEventListener("click", ({ target }) => show(target.closest(".term") === open ? null : target.closest(".term")));
  addEventListener("focusout", ({ target }) => target === open && show(null));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !open) return;
    event.preventDefault(); // it closes the definition, and not the episode too
    show(null);
  });
  addEventListener("hashchange", () => show(null));
}
