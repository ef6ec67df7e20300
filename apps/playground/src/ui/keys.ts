/** Where a key moves a cursor among `count` things, `across` to a row, if it is a key that moves. */
export function movedBy(
  event: KeyboardEvent,
  at: number,
  { count, across = 1, rowsInView }: { count: number; across?: number; rowsInView: number },
): number | undefined {
  const steps: Partial<Record<string, number>> = {
    ArrowUp: at < across ? 0 : -across,
    ArrowDown: across,
    PageUp: -across * rowsInView,
    PageDown: across * rowsInView,
    Home: -Infinity,
    End: Infinity,
    ...(across > 1 && { ArrowLeft: -1, ArrowRight: 1 }),
  };
  const step = steps[event.key];
  if (step === undefined || event.altKey || count === 0) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(at + step, count - 1));
}
