// Every entry's name and address, and the shard that holds its words and its fragment.
HP.find.readCatalogue = ({ groups, shards }) => {
  const none = [];

  // The first result waits for this, so what only a few entries will need is worked out on demand.
  class Item {
    constructor(row, shard) {
      this.group = groups[row[0]];
      this.id = row[1];
      this.name = row[2];
      this.aliases = row[3] ?? none;
      this.banned = row[4] ?? false;
      this.stem = row[5] ?? this.id;
      this.shard = shard;
    }

    get ref() {
      return `${this.group.pack}/${this.group.kind}/${this.id}`;
    }

    get url() {
      return HP.url(`${this.group.folder}${this.stem}.html`);
    }
  }

  const entries = shards.flatMap(([shard, rows]) => rows.map((row) => new Item(row, shard)));
  let places;
  const placeOf = (ref) => (places ??= new Map(entries.map((item, place) => [item.ref, place]))).get(ref);
  return { entries, placeOf, groups, shards: shards.map(([shard]) => shard) };
};
