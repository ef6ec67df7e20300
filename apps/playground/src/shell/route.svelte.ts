/** The views, by the name that each has in the address. */
export const VIEWS = {
  bytes: "Bytes",
  records: "Records",
  packs: "Packs",
  conformance: "Conformance",
} as const;

/** The name of a view. */
export type View = keyof typeof VIEWS;

function parse(): { view: View; payload: string | undefined } {
  const [name = "", payload] = location.hash.slice(1).split("=");
  return { view: Object.hasOwn(VIEWS, name) ? (name as View) : "bytes", payload };
}

/** The address's fragment: `#view`, or from a copied link `#view=payload`. */
class Route {
  current = $state.raw(parse());

  constructor() {
    addEventListener("hashchange", () => (this.current = parse()));
  }

  /** Takes a link out of the address once it is followed, or Back would show it over later work. */
  dropPayload(): void {
    history.replaceState(null, "", `#${this.current.view}`);
  }

  go(view: View): void {
    location.hash = view;
    this.current = parse();
    scrollTo(0, 0);
  }
}

/** The page's route. */
export const route = new Route();
