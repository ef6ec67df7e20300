import { crc32, deflateRawSync } from "node:zlib";

function fields(...values) {
  return Buffer.concat(
    values.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/**
 * Writes a zip without zip.js, as the Finder and Windows do: no name is flagged as UTF-8. An entry
 * is `[name, text, lies]`, where `lies` may replace its `crc`, `size`, `flags` or `offset`.
 */
export function rawZip(entries) {
  const [locals, directory] = [[], []];
  let offset = 0;
  for (const [given, text = "", lies = {}] of entries) {
    const [name, bytes] = [Buffer.from(given), Buffer.from(text)];
    const data = deflateRawSync(bytes);
    const { crc = crc32(bytes), size = bytes.length, flags = 0 } = lies;
    const common = fields(
      [2, 20],
      [2, flags],
      [2, 8],
      [4, 0x5d630000],
      [4, crc],
      [4, data.length],
      [4, size],
      [2, name.length],
      [2, 0],
    );
    locals.push(fields([4, 0x04034b50]), common, name, data);
    directory.push(
      fields([4, 0x02014b50], [2, 20]),
      common,
      Buffer.alloc(10),
      fields([4, lies.offset ?? offset]),
      name,
    );
    offset += 30 + name.length + data.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, entries.length % 2 ** 16];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return new Blob([Buffer.concat(locals), listing, end]);
}
