/** Long enough for any browser to have started saving. */
const LIFETIME_MS = 60_000;

/** Saves a blob as a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME_MS);
}

/** A Definition's name as the stem of a file name. */
export function stemOf(name: string): string {
  return (
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)
      .replace(/^-|-$/g, "") || "records"
  );
}
