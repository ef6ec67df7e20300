const SHOWN_MS = 3000;

/** The one message that floats over the page. Only a confirmation goes by itself. */
class Notice {
  current = $state.raw<{ text: string; tone: "good" | "warning" | "error" }>();

  confirm(text: string): void {
    const notice = (this.current = { text, tone: "good" });
    setTimeout(() => {
      if (this.current === notice) this.dismiss();
    }, SHOWN_MS);
  }

  tell(text: string): void {
    this.current = { text, tone: "warning" };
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

/** Puts text on the clipboard, and says so. The text may take a moment to make. */
export async function copy(what: string, text: Promise<string> | string): Promise<void> {
  try {
    // Safari allows a write only in the turn of the click, so the clipboard is given the promise.
    const blob = Promise.resolve(text).then((made) => new Blob([made], { type: "text/plain" }));
    const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    await Promise.all([blob, written]);
    notice.confirm(`${what} copied`);
  } catch (error) {
    notice.complain(error);
  }
}
