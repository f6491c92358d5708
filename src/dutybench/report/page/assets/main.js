// From the address to the view, and what a reload or the Back button brings back.

const readState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// Reads a setting, after storing it if a value is given. A browser that forbids storage only forgets.
function remembered(storage, name, value) {
  try {
    if (value != null) window[storage].setItem(`dutybench ${name}`, value);
    return window[storage].getItem(`dutybench ${name}`);
  } catch {
    return value;
  }
}

function followTheme() {
  const root = document.documentElement.dataset, system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => (root.theme = remembered("localStorage", "theme") ?? (system.matches ? "dark" : "light"));
  system.onchange();
  $("#theme").onclick = () => (root.theme = remembered("localStorage", "theme", root.theme === "dark" ? "light" : "dark"));
}

// Returns the function that draws the chosen group again if its width has changed.
function groupTabs(store) {
  const tabs = $$(".tabs button"), panels = $$(".group"), widths = [], setting = `tab ${location.pathname}`;
  let chosen = Math.max(0, store.groups.findIndex(({ title }) => title === remembered("sessionStorage", setting)));
  const draw = () => {
    tabs.forEach((tab, place) => {
      tab.setAttribute("aria-pressed", place === chosen);
      panels[place].hidden = place !== chosen;
    });
    const width = panels[chosen]?.clientWidth;
    if (width && width !== widths[chosen]) drawCharts($(".figures", panels[chosen]), store.groups[chosen]);
    widths[chosen] = width || widths[chosen];
  };
  tabs.forEach((tab, place) => tab.addEventListener("click", () => {
    remembered("sessionStorage", setting, store.groups[(chosen = place)].title);
    draw();
  }));
  addEventListener("resize", draw);
  return draw;
}

// Each entry of the history keeps how far its page was scrolled, and how many rows its list had.
function keepPlace() {
  let timer;
  const keep = () => {
    clearTimeout(timer);
    // After Back, the address is the list's a moment before the list is shown.
    if (!readState().episode && !$("#overview").hidden) history.replaceState({ top: scrollY, rows: $("#list tbody").rows.length }, "");
  };
  history.scrollRestoration = "manual";
  addEventListener("click", keep, true);
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, 150);
  });
}

async function start() {
  followTheme();
  defineTerms();
  const store = await openStore(), drawGroup = groupTabs(store);
  const showList = episodeList(store, (fields) => {
    history.replaceState(null, "", hashOf({ ...readState(), at: null, row: null, ...fields }));
    showList(readState());
  });
  const route = async (place) => {
    const state = readState();
    $("#overview").hidden = Boolean(state.episode);
    $("#viewer").hidden = !state.episode;
    if (state.episode) return showEpisode(store, state);
    drawGroup();
    const row = showList(state, place?.rows);
    if (place) return scrollTo(0, place.top);
    const target = row ?? document.getElementById(state.at ?? (Object.keys(state).length ? "episodes" : ""));
    target?.focus({ preventScroll: true });
    if (target && state.at !== "answer") target.scrollIntoView({ block: row ? "center" : "start" });
    else scrollTo(0, 0);
  };
  addEventListener("hashchange", () => route(history.state));
  // A link to the address that is already open fires no hashchange, and must still scroll there.
  addEventListener("click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && route());
  addEventListener("keydown", (event) => {
    const link = { Escape: "#back", ArrowLeft: "#previous", ArrowRight: "#next" }[event.key];
    const busy = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.matches("select");
    if (link && !busy && !event.defaultPrevented && !$("#viewer").hidden) $(link).click();
  });
  await route(history.state);
  keepPlace();
  document.body.dataset.ready = "true";
}

start();
