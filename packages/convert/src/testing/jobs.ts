import { packFiles, unpackFiles } from "../index.js";

export { rangesOf } from "../file/chunks.js";

export const file = (name, content) => new File([content], name);

async function gathered(job, files, options) {
  const chunks = [];
  await job(files, (chunk) => chunks.push(chunk), options);
  return Buffer.concat(chunks);
}

/** The PACs of some files. */
export const packed = (files, options) => gathered(packFiles, files, options);

/** The records of some files of PACs: text as a string, and columns as bytes. */
export async function unpacked(files, options) {
  const bytes = await gathered(unpackFiles, files, options);
  return /arrow|parquet/.test(options?.to) ? bytes : bytes.toString();
}
