// Around an open episode: the way back, its neighbours in the list, and what stands beside it.

const ORIGINS = { answer: "Answer", charts: "Details" };

// Against another counterparty, or with the sellers in another order, it is another game, which the label must say.
function labelBeside(one, other) {
  const details = [other && one.group !== other.group ? one.group.title : "", one.variant].filter(Boolean);
  return details.length ? `${one.label} (${details.join("; ")})` : one.label;
}

const siblings = (store, episode) => store.episodes.filter((e) => e.held && e !== episode && e.occasion === episode?.occasion);

// `beside` names an episode. `with` names its condition, and is what Previous and Next keep.
function besideOf(store, episode, state) {
  const alike = siblings(store, episode).filter((other) => other.condition === state.with);
  return state.beside ? store.find(state.beside) : alike.find((other) => other.variant === episode.variant) ?? alike[0];
}

function offerNeighbours(store, episode, beside, state) {
  const found = selectEpisodes(store, state), place = found.indexOf(episode);
  const kept = { ...state, beside: null, with: beside?.condition ?? state.with };
  for (const [id, other] of [["#previous", found[place - 1]], ["#next", place < 0 ? null : found[place + 1]]]) {
    if (other) $(id).href = hashOf({ ...kept, episode: other.link });
    else $(id).removeAttribute("href");
  }
  const origin = Object.hasOwn(ORIGINS, state.from) && ORIGINS[state.from];
  $("#back").textContent = `← ${origin || "Episodes"}`;
  $("#back").href = hashOf(origin ? { at: state.from } : { ...kept, with: null, episode: null, at: "episodes", row: episode?.link });
  const others = siblings(store, episode), choice = $("#beside");
  choice.replaceChildren(
    option("", others.length ? "Nothing" : "No other transcript of this task"),
    ...others.map((other) => option(other.link, labelBeside(other, episode))),
  );
  choice.value = beside?.link ?? "";
  choice.disabled = !others.length;
  choice.onchange = () => location.replace(hashOf({ ...state, with: null, beside: choice.value }));
}

async function showEpisode(store, state) {
  const episode = store.find(state.episode), container = $("#episode"), heading = $("#viewer > h2");
  const address = location.hash, beside = besideOf(store, episode, state);
  offerNeighbours(store, episode, beside, state);
  heading.textContent = episode ? `Task ${episode.task} · ${episode.group.title}` : "This page has no such episode";
  if (document.activeElement !== $("#beside")) heading.focus();
  scrollTo(0, 0);
  if (!episode?.held) {
    const command = `dutybench show DIR ${state.episode.split("-")[0]}`;
    const advice = html("p", {}, "This page does not hold the transcript. To read it: ", html("code", {}, command));
    return container.replaceChildren(html("div", { class: "card" }, episode?.why, advice));
  }
  const shown = [episode, beside].filter((e) => e?.held);
  const items = await Promise.all(shown.map(async (e, n) => (
    { label: labelBeside(e, shown[1 - n]), detail: await store.detail(e), terms: e.group.terms }
  )));
  if (location.hash !== address) return; // the reader has moved on
  container.replaceChildren();
  window.EpisodeView.render(container, items);
  for (const chart of $$("figure svg.chart", container)) chart.closest("figure").append(saveButton(chart, `task ${episode.task}`));
}
