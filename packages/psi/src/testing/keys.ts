// Keys are made as the tests run, so that the repository holds none for a scanner to find.

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTERS = UPPER + UPPER.toLowerCase();
const DIGITS = "0123456789";
const PLAIN = LETTERS + DIGITS;
const [HEX, URL_SAFE, BASE64] = [`${DIGITS}abcdef`, `${PLAIN}-_`, `${PLAIN}+/`];

/** Random keys of each kind, and texts around them. The same seed gives the same ones. */
export function keyMaker(seed) {
  const below = (count) => {
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % count;
  };
  const pick = (choices) => choices[below(choices.length)];
  const run = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join("");
  const awsId = () => pick(["AKIA", "ASIA"]) + run(`${UPPER}234567`, 16);

  /** Each gives the text of a key, and the parts of it that must not be left. */
  const token = (prefix, body) => ({ text: prefix + body, secrets: [body] });
  const block = (kind, headers = []) => {
    const width = pick([64, 70, 76]);
    const secrets = Array.from({ length: 1 + below(6) }, () => run(BASE64, width));
    secrets.push(`${run(BASE64, 3 + 4 * below(15))}=`);
    const end = below(2) ? [`-----END ${kind}-----`] : [];
    const lines = [`-----BEGIN ${kind}-----`, ...headers, ...secrets, ...end];
    return { text: lines.join(pick(LINE_BREAKS)), secrets };
  };
  const kinds = {
    Anthropic: () => token(`sk-ant-${pick(["api03", "oat01"])}-`, `${run(URL_SAFE, 93)}AA`),
    OpenAI: () => token(`sk-${pick(["proj", "svcacct"])}-`, run(URL_SAFE, 156)),
    "early OpenAI": () => token("sk-", run(PLAIN, 48)),
    DeepSeek: () => token("sk-", run(HEX, 32)),
    OpenRouter: () => token("sk-or-v1-", run(HEX, 64)),
    Stripe: () => token(`${pick(["sk", "rk"])}_live_`, run(PLAIN, pick([24, 99]))),
    GitHub: () => token(`gh${pick("opsur")}_`, run(PLAIN, 36)),
    "fine-grained GitHub": () => token("github_pat_", `${run(PLAIN, 22)}_${run(PLAIN, 59)}`),
    GitLab: () => token("glpat-", run(URL_SAFE, 20)),
    Slack: () =>
      token(`xox${pick("bp")}-`, `${run(DIGITS, 12)}-${run(DIGITS, 12)}-${run(PLAIN, 24)}`),
    "Slack app": () => token("xapp-1-", `A${run(UPPER, 10)}-${run(DIGITS, 13)}-${run(HEX, 64)}`),
    Google: () => token("AIza", run(URL_SAFE, 35)),
    "Google access": () => token(pick(["ya29.", "ya29.c."]), run(URL_SAFE, 60 + below(200))),
    "Google client": () => token("GOCSPX-", run(URL_SAFE, 28)),
    "Hugging Face": () => token("hf_", run(LETTERS, 34)),
    Groq: () => token("gsk_", run(PLAIN, 52)),
    npm: () => token("npm_", run(PLAIN, 36)),
    "AWS pair": () => {
      const secrets = [awsId(), run(BASE64, 40)];
      const between = pick([",", ":", " ", "\n", "\\n", '", "', " and the other half is "]);
      return { text: (below(2) ? secrets : secrets.toReversed()).join(between), secrets };
    },
    "AWS secret": () =>
      token(
        pick(["aws_secret_access_key = ", "AWS_SECRET_ACCESS_KEY=", '"SecretAccessKey": "']),
        run(BASE64, 40),
      ),
    PEM: () => block(`${pick(["", "RSA ", "EC ", "OPENSSH ", "ENCRYPTED "])}PRIVATE KEY`),
    "encrypted PEM": () =>
      block("RSA PRIVATE KEY", [
        "Proc-Type: 4,ENCRYPTED",
        `DEK-Info: AES-128-CBC,${run(HEX, 32)}`,
        "",
      ]),
    PGP: () => block("PGP PRIVATE KEY BLOCK", pick([[""], ["Version: GnuPG v2", ""]])),
  };

  /** A key of one kind among other text. `before` and `after` must come out whole. */
  const surrounded = (kind) => {
    const { text, secrets } = kinds[kind]();
    const [before, after] = [pick(WORDS), pick(WORDS)];
    return { text: before + pick(BEFORE) + text + pick(AFTER) + after, secrets, before, after };
  };
  return { kinds, surrounded };
}

const LINE_BREAKS = [
  "\n",
  "\r\n",
  "\\n",
  "\\r\\n",
  "\\\\n",
  " ",
  "\n> ",
  "\n> > ",
  "\n    ",
  "\n# ",
  "\n// ",
  '\\n" +\n  "',
  "<br>",
  "%0A",
];
const WORDS = ["Try this one", "größer als", "鍵はこれ", "export TOKEN", "Thanks, and goodbye"];
const BEFORE = [
  " ",
  "\n",
  "\r\n",
  "\t",
  "=",
  ": ",
  '"',
  "'",
  "`",
  "(",
  "_",
  "-",
  "*",
  ">",
  "。",
  "\\n",
  "\\t",
  "\\u0020",
  "\\x20",
  "%20",
  "%3D",
  "%0A",
  "%2520",
  "\x1b[32m",
  "\x1b[1;38;5;208m",
  "\\u001b[0m",
  "\\033[K",
  "&quot;",
  "\u200b",
];
const AFTER = [
  " ",
  "\n",
  "\r\n",
  '" ',
  "' ",
  "` ",
  ") ",
  ". ",
  ", ",
  "; ",
  "\\n ",
  "%20 ",
  "\x1b[0m ",
  "&x=1 ",
  "</b> ",
  "。",
];

/** Whether any eight characters in a row of a secret, or all of a shorter one, are in a text. */
export function holdsPartOf(text, secrets) {
  return secrets.some((secret) =>
    (secret.match(/.{8}|^.+/g) ?? []).some((part) => text.includes(part)),
  );
}
