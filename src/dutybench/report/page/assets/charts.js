// A group's charts, each on its card. They are drawn at the width that they get, so that their text is the same size on a phone.

const KINDS = { bars, shares, spread, scatter, trend };

function drawCharts(container, group) {
  const cards = group.charts.map((chart) => {
    const wide = (chart.kind === "bars" && chart.axes.length > 2) || chart.rows.some((row) => row.label.length > 70);
    const caption = html("figcaption", {}, html("h4", {}, chart.title), html("p", { class: "muted" }, chart.caption));
    return html("figure", { class: wide ? "card wide" : "card" }, caption);
  });
  const halves = cards.filter((card) => !card.classList.contains("wide"));
  if (halves.length % 2) halves.at(-1).classList.add("wide");
  container.replaceChildren(...cards);
  group.charts.forEach((chart, place) => {
    const width = cards[place].firstChild.clientWidth;
    const [marks, height] = KINDS[chart.kind](chart, width);
    const frame = { class: "chart", width, height, viewBox: `0 0 ${width} ${height}`, "font-size": 12 };
    const picture = svg("svg", { ...frame, role: "group", "aria-label": chart.title }, ...marks);
    const terms = chart.axes.filter(({ name }) => meaningOf(group, name)).map(({ name }) => term(group, name));
    const save = saveButton(picture, `${chart.title}: ${group.title}`);
    cards[place].append(picture, html("footer", {}, html("p", { class: "muted" }, ...terms), save));
  });
}
