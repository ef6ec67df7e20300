const SHOWN_MS = 3000;

/** The one message that floats over the page. Only a confirmation goes by itself. */
class Notice {
  current = $state.raw<{
    text: string;
    tone: "good" | "warning" | "error";
    toCopy?: string | undefined;
  }>();

  confirm(text: string): void {
    const notice = (this.current = { text, tone: "good" });
    setTimeout(() => {
      if (this.current === notice) this.dismiss();
    }, SHOWN_MS);
  }

  tell(text: string, toCopy?: string): void {
    this.current = { text, tone: "warning", toCopy };
  }

  dismiss(): void {
    this.current = undefined;
  }

  complain(problem: unknown): void {
    this.current = {
      text: problem instanceof Error ? problem.message : String(problem),
      tone: "error",
    };
  }
}

/** The page's notice. */
export const notice = new Notice();

/** Puts text on the clipboard and says so, or else shows it to be copied. It may take a moment to make. */
export async function copy(what: string, text: Promise<string> | string): Promise<void> {
  const written = write(Promise.resolve(text)).then(
    () => true,
    () => false,
  );
  try {
    const made = await text;
    if (await written) notice.confirm(`${what} copied`);
    else notice.tell("The browser refused the clipboard. Copy it from here:", made);
  } catch (error) {
    notice.complain(error);
  }
}

/** Safari allows a write only in the turn of the click, so the clipboard is given the promise. */
async function write(text: Promise<string>): Promise<void> {
  const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
  blob.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
