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
  const episodes = index.rows.map(([link, condition, task, repeat, occasion, tags, ending, checks, why, scores], place) => ({
    link, condition, task, repeat, occasion, tags, ending, checks, why, scores, place,
    held: place < index.held,
    ...conditions.get(condition),
  }));
  const columns = new Map(index.scores.map((name, place) => [name, place]));
  return {
    groups,
    episodes,
    scores: index.scores,
    byLink: new Map(episodes.map((episode) => [episode.link, episode])),
    score: (episode, name) => episode.scores[columns.get(name || episode.group.main)] ?? null,
    detail: async ({ place }) => (await unpack(`chunk-${Math.floor(place / index.chunk)}`))[place % index.chunk],
  };
}
