// The episode view.
window.EpisodeView = {
  render(container, items) {
    container.replaceChildren();
    for (const { detail } of items) for (const step of detail.steps) {
      container.appendChild(document.createElement("p")).textContent = `${step.who} ${step.did} ${step.text}`;
    }
  },
};
