// The episode list. Its filters and its order are fields of the address, so that any view of it is a link.

const FILTERS = ["q", "condition", "tag", "ending", "check", "score", "min", "max"];
const PAGE_ROWS = 25;

// "Task 47" finds that task, and not 147 or a price. Any other word may stand anywhere, or start a key.
function searcher(episodes, query) {
  const [phrase = "", id] = query.match(/\btask\s+(\S+)/) ?? [];
  const isTask = (e) => e.task.toLowerCase() === id;
  const exact = id && episodes.some(isTask);
  const words = (exact ? query.replace(phrase, "") : query).split(/\s+/).filter(Boolean);
  const text = (e) => (e.text ??= [
    "task", e.task, e.about, e.variant, e.label, e.group.title, e.why, ...e.tags,
    ...[e.ending, ...e.checks].flatMap((name) => [name, titleOf(name)]),
  ].join(" ").toLowerCase());
  return (e) => (!exact || isTask(e)) && words.every((word) => text(e).includes(word) || (word.length > 3 && e.link.startsWith(word)));
}

function selectEpisodes(store, { q = "", condition, tag, ending, check, score, min, max, sort, down }) {
  const matches = searcher(store.episodes, q.toLowerCase()), conditions = condition?.split(","), checks = check?.split(",");
  const value = (e) => store.score(e, score || store.mainOf(e));
  const within = (shown) => shown != null && (!min || +shown >= +min) && (!max || +shown <= +max);
  const found = store.episodes.filter((e) =>
    (!condition || conditions.includes(e.condition)) && (!tag || e.tags.includes(tag)) && (!ending || e.ending === ending) &&
    (!check || e.checks.some((name) => name === check || checks.includes(name))) && ((!min && !max) || within(value(e))) && matches(e),
  );
  const rank = (e) => (score ? +(value(e) ?? (e.ending === "failed" || down ? -1e9 : 1e9)) : e.rank);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const order = ["task", "label", "ending"].includes(sort) ? (a, b) => compare(a[sort], b[sort])
    : sort === "checks" ? (a, b) => a.checks.length - b.checks.length
    : (a, b) => rank(a) - rank(b);
  // Until the reader sorts, those that can be read come first.
  return found.sort((a, b) => (sort ? 0 : b.held - a.held) || (down ? order(b, a) : order(a, b)));
}

function listRow(store, episode, state) {
  const score = state.score || store.mainOf(episode), { group } = episode;
  const link = html("a", { href: hashOf({ ...state, at: null, row: null, episode: episode.link }) }, episode.task);
  const notes = [episode.variant, episode.repeat ? `repeat ${episode.repeat}` : "", episode.held ? "" : "no transcript"];
  return html("tr", {},
    html("td", {}, link, html("small", {}, episode.about), html("small", {}, notes.filter(Boolean).join("; "))),
    html("td", {}, episode.label, html("small", {}, group.title)),
    html("td", {}, html("span", {}, store.score(episode, score) ?? "–"), html("small", {}, term(group, score))),
    html("td", { class: episode.rank < 0 ? "warning" : null }, titleOf(episode.ending)),
    html("td", {}, ...episode.checks.flatMap((name, n) => [n ? ", " : null, term(group, name)]), html("small", {}, episode.why)),
  );
}

const option = (value, label) => html("option", { value }, label);

function offerFilters(store, fields) {
  const distinct = (name) => [...new Set(store.episodes.flatMap((episode) => episode[name]))].filter(Boolean).sort();
  for (const { title, conditions } of store.groups) {
    fields.condition.append(html("optgroup", { label: title }, ...conditions.map(([n, label]) => option(n, label))));
  }
  for (const tag of distinct("tags")) fields.tag.append(option(tag, tag));
  fields.ending.append(...distinct("ending").map((name) => option(name, titleOf(name))));
  fields.check.append(...distinct("checks").map((name) => option(name, titleOf(name))));
  const isPercent = (name) => store.groups.some((group) => group.percent.includes(name));
  fields.score.append(...store.scores.map((name) => option(name, titleOf(name) + (isPercent(name) ? " (of 100)" : ""))));
}

// Returns the function that shows the list for a state, with at least `rows` rows. `change` is told what the reader alters.
function episodeList(store, change) {
  const form = $("#filters"), fields = form.elements, body = $("#list tbody");
  offerFilters(store, fields);
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => change({ [target.name]: target.value });

  return (state, rows = 0) => {
    const found = selectEpisodes(store, state), sorted = state.sort ?? "score";
    if (state.check && ![...fields.check.options].some(({ value }) => value === state.check)) {
      fields.check.append(option(state.check, titleOf(state.check).replaceAll(",", " or ")));
    }
    for (const name of FILTERS) if (fields[name].value !== (state[name] ?? "")) fields[name].value = state[name] ?? "";
    for (const head of $$("#list th")) {
      const { sort } = head.dataset;
      head.setAttribute("aria-sort", sort !== sorted ? "none" : state.down ? "descending" : "ascending");
      head.onclick = () => change({ sort, down: sort === sorted && !state.down ? 1 : null });
    }
    const extend = (more) => {
      body.append(...found.slice(body.rows.length, body.rows.length + more).map((e) => listRow(store, e, state)));
      $("#more").hidden = body.rows.length === found.length;
    };
    const place = found.findIndex((episode) => episode.link === state.row);
    body.replaceChildren();
    extend(Math.max(PAGE_ROWS, rows, place + 1));
    $("#more").onclick = () => extend(4 * PAGE_ROWS);
    $("#count").textContent = `${found.length.toLocaleString("en")} of ${store.episodes.length.toLocaleString("en")} episodes`;
    return body.rows[place]?.querySelector("a");
  };
}
