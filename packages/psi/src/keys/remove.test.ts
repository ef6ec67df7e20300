import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { holdsPartOf, keyMaker } from "../testing/keys.js";
import { jsonWithoutKeys, withoutKeys } from "./remove.js";

const { kinds, surrounded } = keyMaker(1);

test.each(Object.keys(kinds))("a random %s key goes, and the text around it stays", (kind) => {
  for (let run = 0; run < 300; run++) {
    const { text, secrets, before, after } = surrounded(kind);
    const left = withoutKeys(text);
    expect(holdsPartOf(left, secrets), text).toBe(false);
    expect(left.startsWith(before) && left.endsWith(after), text).toBe(true);
    expect(JSON.parse(jsonWithoutKeys(JSON.stringify([text])))).toEqual([left]);
  }
});

test("a key of Anthropic's shape goes even if it has no long run of letters and digits", () => {
  expect(withoutKeys(`sk-ant-api03-${"aB3dE6gH-iJ_".repeat(8)}`)).toBe("[key removed]");
});

test("a key goes when a Markdown editor has escaped its underscores", () => {
  const { text } = kinds["fine-grained GitHub"]();
  expect(withoutKeys(`Use ${text.replaceAll("_", "\\_")}.`)).toBe("Use [key removed].");
});

const pem = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .trim();

test.each([
  ["as it is", pem, "[key removed]"],
  ["quoted", pem.replace(/^/gm, "> "), "> [key removed]"],
  ["in a log", pem.replace(/^/gm, "12:00 app: "), "12:00 app: [key removed]"],
  ["in a URL", encodeURIComponent(pem), "[key removed]"],
  ["cut short", pem.split("\n").slice(0, 3).join("\n"), "[key removed]"],
  ["twice", `${pem}\nand\n${pem}`, "[key removed]\nand\n[key removed]"],
])("a private key goes: %s", (_how, text, left) => {
  expect(withoutKeys(`${text}\nWhat now?`)).toBe(`${left}\nWhat now?`);
});

test.each([
  "See sk-learn-and-other-libraries-for-2025-and-after.",
  "The task-0123456789abcdef0123456789abcdef failed, as did task-proj-move-the-old-shed-before-the-spring.",
  "secret_key = 0123456789abcdef0123456789abcdef01234567 is a commit",
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----") && pem.endsWith("-----END PRIVATE KEY-----"))',
  "-----BEGIN RSA PRIVATE KEY-----\n...\n-----END RSA PRIVATE KEY-----",
  `-----BEGIN PUBLIC KEY-----\n${"QUJD".repeat(20)}\n-----END PUBLIC KEY-----`,
  "hf_hub_download(repo) reads npm_config_registry",
  `AGFzbQEAAAAB+AKIA${"A".repeat(16)}+gQ`,
])("%j is no key", (text) => {
  expect(withoutKeys(text)).toBe(text);
});

test("a run of millions of letters after a prefix is borne", () => {
  expect(withoutKeys(`ghp_${"aB3".repeat(5e6)}`).startsWith("[key removed]")).toBe(true);
});

test("JSON is searched as it decodes, and changes only where a key was", () => {
  const { text } = kinds.GitHub();
  const [secret] = kinds["AWS secret"]().secrets;
  const json = (...values) =>
    `{ "a" : "\\u00e9", "b": ${values[0]},\r\n "n": 1.0, "secretAccessKey": ${values[1]}, "c": ${values[2]} }`;
  let count = 0;
  const given = json(
    `"x\\n\\u0067${text.slice(1)}"`,
    `"${secret}"`,
    JSON.stringify(pem.split("\n")),
  );
  expect(jsonWithoutKeys(given, () => count++)).toBe(
    json('"x\\n[key removed]"', '"[key removed]"', JSON.stringify(Array(5).fill("[key removed]"))),
  );
  expect(count).toBe(3);
});

test("AWS's secret key goes even if it has few small letters", () => {
  const text = `AWS_SECRET_ACCESS_KEY=${"C4KO0W2WAUO4APY5NSTv".repeat(2)}`;
  expect(withoutKeys(text)).toBe("AWS_SECRET_ACCESS_KEY=[key removed]");
});
