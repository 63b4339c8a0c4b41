// Unpacks each LevelDB folder that is named, with Foundry's own tool, into the same path with ".json" after it.
import { extractPack } from "@foundryvtt/foundryvtt-cli";

for (const pack of process.argv.slice(2)) {
  await extractPack(pack, `${pack}.json`, { transformName: (entry) => `${entry._key.replaceAll("!", "_")}.json` });
}
