// The page's data. Transcripts stay packed until one of their chunk is opened.

async function unpack(id) {
  const binary = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < binary.length; place++) bytes[place] = binary.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function openStore() {
  const [groups, index] = await Promise.all([unpack("figures"), unpack("index")]);
  const conditions = new Map(groups.flatMap((group) => group.conditions.map(([n, label]) => [n, { label, group }])));
  const episodes = index.rows.map(([link, number, taskNumber, repeat, occasion, ending, checks, why, rank, scores], place) => {
    const [task, about, variant, tags] = index.tasks[taskNumber], condition = String(number);
    return {
      link, condition, task, about, variant, tags, repeat, occasion, ending, checks, why, rank, scores, place,
      held: place < index.held,
      ...conditions.get(condition),
    };
  });
  const columns = new Map(index.scores.map((name, place) => [name, place]));
  const byLink = new Map(episodes.map((episode) => [episode.link, episode]));
  // A score is text, as Python rounded it and on the scale that every table uses.
  const score = (episode, name) => episode.scores[columns.get(name)] ?? null;
  return {
    groups,
    episodes,
    scores: index.scores,
    score,
    mainOf: (episode) => episode.group.ranked.find((name) => score(episode, name) != null) ?? episode.group.ranked.at(-1),
    // A key alone finds an episode of a later run too.
    find: (link) => byLink.get(link) ?? episodes.find((episode) => episode.link.startsWith(`${link}-`)),
    detail: async ({ place }) => (await unpack(`chunk-${Math.floor(place / index.chunk)}`))[place % index.chunk],
  };
}
