// The packs, names and tables that the build wrote, each loaded when first needed, and finding an entry by name.
(() => {
  "use strict";
  const { fold, slug, own } = HP.names;
  const library = { index: null };

  library.ready = async () => (library.index ??= await HP.data("assets/play/index.js"));
  const pack = (id) => own(library.index.packs, id);
  const packOf = (ref) => ref.split("/")[0];
  const kindOf = (ref) => own(pack(packOf(ref))?.kinds, ref.split("/")[1]) ?? [];

  // Where a name typed in a pack is looked for: in the pack, then in those that it requires.
  const levels = (id) => [[id], pack(id)?.needs ?? []];
  const members = (game) => Object.keys(library.index.packs).filter((id) => pack(id).game === game);

  async function load(part, packs) {
    await library.ready();
    const paths = packs.flatMap((id) => pack(id)?.[part] ?? []);
    return (await Promise.all(paths.map((path) => HP.data(path)))).flat();
  }

  const tables = (packs) => load("tables", packs);
  const names = async (packs) =>
    (await load("names", packs)).map(([ref, name, url, aliases, banned]) => ({ ref, name, url, aliases, banned }));

  const indexes = new WeakMap();
  function holders(entries, key) {
    if (!indexes.has(entries)) {
      const index = new Map();
      for (const entry of entries) {
        for (const name of new Set([entry.name, entry.ref.split("/")[2], ...(entry.aliases ?? [])].map(fold))) {
          (index.get(name) ?? index.set(name, []).get(name)).push(entry);
        }
      }
      indexes.set(entries, index);
    }
    return indexes.get(entries).get(key) ?? [];
  }

  // The whole text, then `kind/name`, `pack/kind/name` and `pack/name`.
  function readings(key) {
    const [first, second, ...more] = key.split("/");
    if (second === undefined) return [[key]];
    const rest = [second, ...more].join("/").trim();
    return [
      [key],
      [rest, slug(first) || "/"],
      [more.join("/").trim(), slug(second) || "/", first.trim()],
      [rest, "", first.trim()],
    ];
  }

  // The entries that a text may mean, in the first group of packs that has any, as in the compiler's resolve/index.py.
  function matches(entries, text, groups) {
    for (const [name, kind, inPack] of readings(fold(text))) {
      for (const packs of groups) {
        const found = holders(entries, name).filter(({ ref }) => {
          const [, key, title = ""] = kindOf(ref);
          const isKind = !kind || [slug(ref.split("/")[1]), key, slug(title)].includes(kind);
          return isKind && packs.includes(packOf(ref)) && (!inPack || inPack === fold(packOf(ref)));
        });
        const exact = kind ? found.filter(({ ref }) => fold(ref.split("/")[2]) === name) : [];
        if (found.length) return exact.length ? exact : found;
      }
    }
    return [];
  }

  HP.library = Object.assign(library, {
    pack,
    packOf,
    levels,
    members,
    tables,
    names,
    matches,
    kindOf: (ref) => kindOf(ref)[0],
    // All the packs that homebrew for a game could require.
    around: (game) => [...new Set(members(game).flatMap((id) => levels(id).flat()))],
  });
})();
