// From the address to the view.

const readState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function followTheme() {
  const root = document.documentElement.dataset, system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => (root.theme = system.matches ? "dark" : "light");
  system.onchange();
  $("#theme").onclick = () => (root.theme = root.theme === "dark" ? "light" : "dark");
}

// Returns the function that draws the chosen group again if its width has changed.
function groupTabs(store) {
  const tabs = $$(".tabs button"), panels = $$(".group"), widths = [];
  let chosen = 0;
  const draw = () => {
    tabs.forEach((tab, place) => {
      tab.setAttribute("aria-pressed", place === chosen);
      panels[place].hidden = place !== chosen;
    });
    const width = panels[chosen]?.clientWidth;
    if (width && width !== widths[chosen]) drawCharts($(".figures", panels[chosen]), store.groups[chosen]);
    widths[chosen] = width || widths[chosen];
  };
  tabs.forEach((tab, place) => tab.addEventListener("click", () => draw((chosen = place))));
  addEventListener("resize", draw);
  return draw;
}

function offerNeighbours(store, episode, state) {
  const found = selectEpisodes(store, state), place = found.indexOf(episode);
  for (const [id, other] of [["#previous", found[place - 1]], ["#next", place < 0 ? null : found[place + 1]]]) {
    if (other) $(id).href = hashOf({ ...state, episode: other.link, beside: null });
    else $(id).removeAttribute("href");
  }
  $("#back").href = hashOf({ ...state, episode: null, beside: null, at: "episodes" });
  const others = store.episodes.filter((e) => e.held && e !== episode && e.occasion === episode?.occasion);
  const choice = $("#beside");
  choice.replaceChildren(
    html("option", { value: "" }, others.length ? "Nothing" : "No other transcript of this task"),
    ...others.map((other) => html("option", { value: other.link }, labelBeside(other, episode))),
  );
  choice.value = state.beside ?? "";
  choice.disabled = !others.length;
  choice.onchange = () => location.replace(hashOf({ ...state, beside: choice.value }));
}

// Against another counterparty it is another game, which the label must say.
const labelBeside = (one, other) => (!other || one.group === other.group ? one.label : `${one.label} (${one.group.title})`);

async function showEpisode(store, state) {
  const episode = store.byLink.get(state.episode), container = $("#episode"), heading = $("#viewer > h2");
  const address = location.hash;
  offerNeighbours(store, episode, state);
  heading.textContent = episode ? `Task ${episode.task} · ${episode.group.title}` : "This page has no such episode";
  if (document.activeElement !== $("#beside")) heading.focus();
  scrollTo(0, 0);
  if (!episode?.held) {
    const command = `dutybench show DIR ${state.episode.split("-")[0]}`;
    const advice = html("p", {}, "This page does not hold the transcript. To read it: ", html("code", {}, command));
    return container.replaceChildren(html("div", { class: "card" }, episode?.why, advice));
  }
  const shown = [episode, store.byLink.get(state.beside)].filter((e) => e?.held);
  const items = await Promise.all(shown.map(async (e, n) => ({ label: labelBeside(e, shown[1 - n]), detail: await store.detail(e) })));
  if (location.hash !== address) return; // the reader has moved on
  container.replaceChildren();
  window.EpisodeView.render(container, items);
  for (const chart of $$("figure svg.chart", container)) chart.closest("figure").append(saveButton(chart, `task ${episode.task}`));
}

async function start() {
  followTheme();
  const store = await openStore(), drawGroup = groupTabs(store);
  const showList = episodeList(store, (fields) => {
    history.replaceState(null, "", hashOf({ ...readState(), at: null, ...fields }));
    showList(readState());
  });
  const route = async () => {
    const state = readState();
    $("#overview").hidden = Boolean(state.episode);
    $("#viewer").hidden = !state.episode;
    if (state.episode) return showEpisode(store, state);
    drawGroup();
    showList(state);
    const target = document.getElementById(state.at ?? (Object.keys(state).length ? "episodes" : ""));
    target?.focus({ preventScroll: true });
    target?.scrollIntoView();
  };
  addEventListener("hashchange", route);
  // A link to the address that is already open fires no hashchange, and must still scroll there.
  addEventListener("click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && route());
  addEventListener("keydown", (event) => {
    const link = { Escape: "#back", ArrowLeft: "#previous", ArrowRight: "#next" }[event.key];
    const busy = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.matches("select");
    if (link && !busy && !$("#viewer").hidden) $(link).click();
  });
  await route();
  document.body.dataset.ready = "true";
}

start();
