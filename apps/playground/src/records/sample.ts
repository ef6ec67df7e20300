const BOATS = ["Kittiwake", "Marigold", "Petrel", "Saltings", "Little Auk"];
const EVENTS = ["departed", "arrived", "refuelled"];

/** A harbour's log as JSON Lines, with enough variety for inference to have choices to make. */
export const SAMPLE = Array.from({ length: 24 }, (_, index) => {
  const event = EVENTS[(index * 2 + (index >> 2)) % EVENTS.length];
  const record = {
    id: 4100 + index,
    at: new Date(Date.UTC(2026, 10, 3, 6) + index * 1_337_000).toISOString(),
    harbour: "North Quay",
    boat: BOATS[(index * 3) % BOATS.length],
    event,
    crew: 1 + ((index * 7) % 4),
    litres: event === "refuelled" ? 40.5 + ((index * 13) % 60) : undefined,
    note: index % 7 === 0 ? "Back before dark" : index % 5 === 0 ? null : undefined,
  };
  return `${JSON.stringify(record)}\n`;
}).join("");
