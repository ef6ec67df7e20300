// The tab's own storage, which lasts through a reload and ends with the tab. A browser may forbid it.

/** What was stored under a key, if anything was. */
export function recall(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`pilpack.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores text, or with none forgets the key. If there is no room, it is forgotten and the answer is false. */
export function store(key: string, text?: string): boolean {
  try {
    sessionStorage.removeItem(`pilpack.${key}`);
    if (text !== undefined) sessionStorage.setItem(`pilpack.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
