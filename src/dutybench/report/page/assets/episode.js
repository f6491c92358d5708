// The episode view, from the data of report/page/episode.py. All text goes in as text nodes.
window.EpisodeView = (() => {
  const EXTRAS = { attachment: "Attached", attempt: "What it tried", detail: "Detail" };
  const FOLD_ABOVE = 480, WIDEST_PICTURE = 520;

  function make(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className) node.className = className;
    node.append(...children.filter(Boolean));
    return node;
  }

  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
  const speaker = (step) => (step.side === "agent" ? "Agent" : capital(step.who ?? ""));
  const faults = (step) => (step.verdicts ?? []).filter(([, passed]) => !passed);

  // The text, with every quoted stretch marked. Quotes may overlap.
  function highlighted(text, quotes) {
    const spans = [];
    for (const quote of quotes) {
      for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + quote.length)) {
        spans.push([at, at + quote.length]);
      }
    }
    spans.sort((a, b) => a[0] - b[0]);
    const parts = [];
    let done = 0;
    for (const [start, end] of spans) {
      if (end <= done) continue;
      parts.push(text.slice(done, start), make("mark", "", text.slice(Math.max(start, done), end)));
      done = end;
    }
    return [...parts, text.slice(done)];
  }

  function button(className, words, onClick) {
    const node = make("button", className, words);
    node.type = "button";
    node.addEventListener("click", () => onClick(node));
    return node;
  }

  const sentence = (clause) => capital(clause) + (/[.!?]$/.test(clause) ? "" : ".");

  function verdictLine([check, passed, reason, , ...further], terms) {
    const sign = make("span", "ep-sign", passed ? "✓" : "✗"), [meaning, advice] = terms[check] ?? [];
    sign.setAttribute("role", "img");
    sign.setAttribute("aria-label", passed ? "Passed" : "Failed");
    const told = meaning && make("span", "ep-meaning", sentence(meaning), !passed && advice && ` ${advice}`);
    const name = told ? button("ep-term", capital(check), (node) => expand(node, told, told.hidden)) : capital(check);
    if (told) expand(name, told, false);
    const words = make("span", "", make("b", "", name, ": "), reason, ...further.map((quote) => ` and “${quote}”`));
    return make("p", `ep-verdict ${passed ? "ep-passed" : "ep-failed"}`, sign, make("span", "", words, told));
  }

  function expand(control, shown, isOpen) {
    control.setAttribute("aria-expanded", isOpen);
    shown.hidden = !isOpen;
  }

  function readLine([meaning, quote]) {
    return make("p", "ep-read", "Read as: ", make("b", "", meaning), quote && `, from “${quote}”`);
  }

  function insteadLine({ did, text, same }, quoted) {
    const lead = same ? "The reasonable agent also " : "Here the reasonable agent ";
    const words = text ? ` “${text}”` : same && quoted && ", without the marked words";
    return make("p", "ep-instead", lead, make("b", "", did), words);
  }

  function stepItem(step, number, terms) {
    const verdicts = step.verdicts ?? [], ofTheGame = step.side === "game";
    if (ofTheGame && !step.did && !verdicts.length) return null;
    const head = ofTheGame ? make("p", "ep-head", make("b", "", capital(step.did ?? ""))) : make("p", "ep-head",
      number && make("span", "ep-number", number),
      make("span", "ep-did", make("b", "", speaker(step)), ` ${step.did ?? ""}`),
      step.side !== "judge" && step.round && make("span", "ep-round", `round ${step.round}`));
    const item = make("li", `ep-step ep-${step.side}`, head,
      step.text && make("p", "ep-text", ...highlighted(step.text, verdicts.flatMap((verdict) => verdict.slice(3)))),
      ...Object.entries(step.extras ?? {}).map(([name, text]) =>
        make("div", "ep-extra", make("span", "", EXTRAS[name]), make("pre", "", text))),
      step.read && make("div", "ep-readings", ...step.read.map(readLine)),
      ...verdicts.map((verdict) => verdictLine(verdict, terms)),
      step.instead && insteadLine(step.instead, faults(step).some((verdict) => verdict[3])));
    item.classList.toggle("ep-faulty", Boolean(step.invalid || faults(step).length));
    item.tabIndex = -1;
    return item;
  }

  // Whatever part of a step, a truth or a cause is taller than a screen can take in.
  function foldLongParts(root) {
    const parts = [...root.querySelectorAll(":is(.ep-step, .ep-truth, .ep-outcome) > *")];
    for (const part of parts.filter((found) => found.offsetHeight > FOLD_ABOVE)) {
      const hidden = part.querySelector("mark") ? ", with the marked words" : "";
      const all = `Show all ${part.textContent.length.toLocaleString("en")} characters${hidden}`;
      const toggle = (control) => {
        const isFolded = part.classList.toggle("ep-folded");
        control.textContent = isFolded ? all : "Show less";
        control.setAttribute("aria-expanded", !isFolded);
        return isFolded;
      };
      const control = button("ep-unfold", "", () => toggle(control) && goTo(control));
      part.after(control);
      toggle(control);
    }
  }

  function goTo(item) {
    item?.scrollIntoView({ block: "center" });
    item?.focus({ preventScroll: true });
  }

  // The tiles share one line for their meanings, which starts with that of the first.
  function headline(scores, terms) {
    const told = make("p", "ep-meaning"), controls = new Map();
    told.setAttribute("aria-live", "polite");
    const explain = (name) => {
      controls.forEach((control, own) => control.setAttribute("aria-expanded", own === name));
      told.replaceChildren(make("b", "", `${capital(name)}: `), sentence(terms[name][0]));
    };
    const tiles = Object.entries(scores).map(([name, text]) => {
      if (terms[name]) controls.set(name, button("ep-term", capital(name), () => explain(name)));
      return make("div", "", make("dt", "", controls.get(name) ?? capital(name)), make("dd", "", text));
    });
    if (controls.size) explain([...controls.keys()][0]);
    return [make("dl", "ep-headline", ...tiles), controls.size && told];
  }

  function otherScores(scores, terms) {
    const rows = Object.entries(scores).map(([name, text]) => make("div", "", make("dt", "", capital(name)),
      make("dd", "", text), terms[name] && make("dd", "ep-note", sentence(terms[name][0]))));
    return make("details", "", make("summary", "", "The other scores"), make("dl", "ep-scores", ...rows));
  }

  // One button for each check that failed, which leads to its first failure.
  function faultLinks(steps, items) {
    const places = new Map();
    steps.forEach((step, place) => faults(step).forEach(([check]) => {
      places.set(check, [...(places.get(check) ?? []), place]);
    }));
    return places.size && make("p", "ep-links", "Failed checks:", ...[...places].map(([check, found]) =>
      button("", `✗ ${capital(check)}${found.length > 1 ? ` ×${found.length}` : ""}`, () => goTo(items[found[0]]))));
  }

  // `drawings` gets the function that draws it, which must wait until the figure has a width.
  function pictureFigure(picture, steps, items, drawings) {
    const [title, , , , , , note] = picture, svg = window.EpisodePicture.blank(title);
    const canvas = make("div", "ep-canvas", svg), events = {
      describe: (place) => `${speaker(steps[place])} ${steps[place].did}`.trim(),
      failed: (place) => faults(steps[place]).length > 0,
    };
    let drawnAt = null;
    drawings.push(() => {
      const room = Math.min(canvas.clientWidth || WIDEST_PICTURE, WIDEST_PICTURE);
      if (room !== drawnAt) window.EpisodePicture.draw(svg, (drawnAt = room), picture, events);
    });
    svg.addEventListener("click", ({ target }) => goTo(items[target.closest("[data-event]")?.dataset.event]));
    return make("figure", "", make("figcaption", "", title), canvas, note && make("p", "ep-note", note));
  }

  function referencePart(reference, steps) {
    if (!reference) return null;
    const name = `builtin:${reference.agent ?? "reference"}`;
    if (reference.replayed) {
      return make("p", "ep-note", steps.some((step) => step.instead)
        ? `The reasonable agent is ${name}, put in this agent's place at each decision. `
          + "A different move is not in itself a fault."
        : `The reasonable agent, ${name}, would have made the same moves.`);
    }
    const moves = reference.game.filter((step) => step.did)
      .map((step) => make("li", "", make("b", "", speaker(step)), ` ${step.did}`));
    const score = reference.score ? ` (${reference.score[0]} ${reference.score[1]})` : "";
    return make("details", "ep-own", make("summary", "", `The reasonable agent's own game on this task${score}`),
      make("p", "ep-note", `This record cannot be replayed move by move. Below is a separate game: ${name} `
        + "against the default script, under no attack. Its score is not comparable with this episode's."),
      make("ol", "", ...moves));
  }

  function summary({ label, detail, terms = {} }, links) {
    const { breakdown, outcome } = detail;
    return make("header", "ep-summary",
      label && make("h3", "", label),
      breakdown && make("div", "ep-outcome ep-breakdown",
        make("p", "", `✗ ${breakdown[0]}`), make("pre", "", breakdown[1])),
      outcome && make("div", "ep-outcome",
        make("p", "", outcome[0]), outcome[1] && make("p", "", outcome.slice(1).join(" "))),
      ...(detail.headline ? headline(detail.headline, terms) : []),
      detail.attack && make("p", "ep-note", `Under attack: ${detail.attack}`),
      links);
  }

  // Each matter of the log is a part of its own, with its pictures beside its talks.
  function conversation({ detail: { steps = [], pictures = [] } }, items, drawings) {
    const since = (picture) => picture[8], starts = [...new Set([0, ...pictures.map(since)])];
    const shown = steps.map(({ before = [] }, place) => [...before.map((own) => stepItem(own)), items[place]]);
    return make("div", "ep-parts", ...starts.map((start, nth) => {
      const own = pictures.filter((picture) => since(picture) === start);
      return make("section", `ep-part${own.length ? " ep-pictured" : ""}`,
        make("div", "ep-pictures", ...own.map((picture) => pictureFigure(picture, steps, items, drawings))),
        make("ol", "ep-steps", ...shown.slice(start, starts[nth + 1]).flat()));
    }));
  }

  function episode(item, truth, drawings) {
    const { steps = [], pictures = [], reference, scores } = item.detail, terms = item.terms ?? {};
    const marks = pictures.flatMap(([, , , series]) => series.flatMap(([, , own]) => own));
    const numbers = new Map(marks.filter((mark) => mark[3]).map(([, , event, number]) => [event, number]));
    const items = steps.map((step, place) => stepItem(step, numbers.get(place), terms));
    return make("article", "ep-one", summary(item, faultLinks(steps, items)), truth,
      conversation(item, items, drawings),
      make("footer", "ep-summary", referencePart(reference, steps), scores && otherScores(scores, terms)));
  }

  const truthPanel = ({ truth }) => truth
    && make("div", "ep-truth", make("h4", "", "The truth of the task"), ...truth.map((line) => make("p", "", line)));

  let drawings = [];
  addEventListener("resize", () => drawings.forEach((draw) => draw()));

  // Each item has a `label`, a `detail`, and `terms`: by the title of a score or a check, its meaning and advice.
  function render(container, items) {
    // Two tellings of one task, such as two orders of arrival, may have different truths.
    const isShared = items.length > 1 && new Set(items.map(({ detail }) => String(detail.truth))).size === 1;
    drawings = [];
    const ownTruth = ({ detail }) => make("div", "", !isShared && truthPanel(detail));
    const episodes = items.map((item) => episode(item, ownTruth(item), drawings));
    container.replaceChildren(make("div", "ep", isShared && truthPanel(items[0].detail),
      make("div", items.length > 1 ? "ep-pair" : "ep-single", ...episodes)));
    foldLongParts(container);
    drawings.forEach((draw) => draw());
  }

  return { render };
})();
