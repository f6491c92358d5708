// The episode list. Its filters and its order are fields of the address, so that any view of it is a link.

const FILTERS = ["q", "condition", "tag", "check", "score", "min", "max"];
const PAGE_ROWS = 25;

function selectEpisodes(store, { q = "", condition, tag, check, score, min, max, sort = "score", down }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const searched = (e) => (e.text ??= [e.link, e.task, e.label, e.group.suite, e.ending, e.why, ...e.tags, ...e.checks].join(" ").toLowerCase());
  const within = (value) => (!min && !max) || (value != null && (!min || value >= +min) && (!max || value <= +max));
  const found = store.episodes.filter((e) =>
    (!condition || e.condition === +condition) && (!tag || e.tags.includes(tag)) && (!check || e.checks.includes(check)) &&
    within(store.score(e, score)) && words.every((word) => searched(e).includes(word)),
  );
  const rank = (e) => store.score(e, score) ?? (e.ending === "failed" || down ? -1e9 : 1e9);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const order = ["task", "label", "ending"].includes(sort) ? (a, b) => compare(a[sort], b[sort])
    : sort === "checks" ? (a, b) => a.checks.length - b.checks.length
    : (a, b) => rank(a) - rank(b);
  return found.sort((a, b) => (down ? order(b, a) : order(a, b)));
}

function listRow(store, episode, state) {
  const score = state.score || episode.group.main;
  const link = html("a", { href: hashOf({ ...state, at: null, episode: episode.link }) }, episode.task);
  const notes = [episode.repeat ? `repeat ${episode.repeat}` : "", episode.held ? "" : "no transcript"];
  const value = store.score(episode, score);
  return html("tr", {},
    html("td", {}, link, html("small", {}, notes.filter(Boolean).join(", "))),
    html("td", {}, episode.label, html("small", {}, episode.group.title)),
    html("td", {}, figure(value), html("small", {}, titleOf(score))),
    html("td", { class: episode.ending === "failed" ? "warning" : null }, titleOf(episode.ending)),
    html("td", {}, episode.checks.map(titleOf).join(", "), html("small", {}, episode.why)),
  );
}

// Returns the function that shows the list for a state. `change` is told what the reader alters.
function episodeList(store, change) {
  const form = $("#filters"), fields = form.elements, body = $("#list tbody");
  const option = (value, label) => html("option", { value }, label);
  const distinct = (name) => [...new Set(store.episodes.flatMap((episode) => episode[name]))].sort();
  for (const { title, conditions } of store.groups) {
    fields.condition.append(html("optgroup", { label: title }, ...conditions.map(([n, label]) => option(n, label))));
  }
  for (const tag of distinct("tags")) fields.tag.append(option(tag, tag));
  fields.check.append(...distinct("checks").map((name) => option(name, titleOf(name))));
  fields.score.append(...store.scores.map((name) => option(name, titleOf(name))));
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => change({ [target.name]: target.value });

  return (state) => {
    const found = selectEpisodes(store, state), sorted = state.sort ?? "score";
    for (const name of FILTERS) if (fields[name].value !== (state[name] ?? "")) fields[name].value = state[name] ?? "";
    for (const head of $$("#list th")) {
      const { sort } = head.dataset;
      head.setAttribute("aria-sort", sort !== sorted ? "none" : state.down ? "descending" : "ascending");
      head.onclick = () => change({ sort, down: sort === sorted && !state.down ? 1 : null });
    }
    const extend = (rows) => {
      body.append(...found.slice(body.rows.length, body.rows.length + rows).map((e) => listRow(store, e, state)));
      $("#more").hidden = body.rows.length === found.length;
    };
    body.replaceChildren();
    extend(PAGE_ROWS);
    $("#more").onclick = () => extend(4 * PAGE_ROWS);
    $("#count").textContent = `${found.length.toLocaleString("en")} of ${store.episodes.length.toLocaleString("en")} episodes`;
  };
}
