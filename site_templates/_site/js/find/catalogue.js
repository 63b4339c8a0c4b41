// Every entry's name and address, and the shard that holds its words and its fragment.
HP.find.readCatalogue = ({ groups, shards }) => {
  const entries = [];
  const byRef = new Map();
  const none = [];
  for (const [shard, rows] of shards) {
    for (const [number, id, name, aliases = none, banned = false, stem = id] of rows) {
      const group = groups[number];
      const ref = `${group.pack}/${group.kind}/${id}`;
      const url = HP.url(`${group.folder}${stem}.html`);
      const item = { ref, name, url, kind: group.title, game: group.game, group, aliases, banned, shard };
      entries.push(item);
      byRef.set(ref, item);
    }
  }
  return { entries, byRef, groups, shards: shards.map(([shard]) => shard) };
};
