/** Keys that announce themselves by their first letters. A password cannot be told from prose. */
const KEY = new RegExp(
  [
    String.raw`\bsk-(?=[\w-]{0,99}\d)(?=[\w-]{0,99}[A-Za-z\d]{20})[\w-]{32,}`, // OpenAI, Anthropic
    String.raw`\b[sr]k_live_[A-Za-z\d]{24,}`, // Stripe
    String.raw`\bgh[opsur]_[A-Za-z\d]{36,}|\bgithub_pat_\w{60,}`,
    String.raw`\bxox[abeprs]-\d+-[A-Za-z\d-]{20,}`, // Slack
    String.raw`\bAKIA[A-Z\d]{16}\b`, // AWS
    String.raw`\bAIza[\w-]{35}`, // Google
    String.raw`\bhf_[A-Za-z]{34}\b`, // Hugging Face
    String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]{40,}-----END [A-Z ]{0,20}-----`,
  ].join("|"),
  "g",
);

/** Text with each API key, token or private key replaced. `found` is called for each. */
export function withoutKeys(text: string, found?: () => void): string {
  return text.replace(KEY, () => (found?.(), "[key removed]"));
}
