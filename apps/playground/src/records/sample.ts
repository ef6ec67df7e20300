const BOATS = ["Kittiwake", "Marigold", "Petrel", "Saltings", "Little Auk"];
const EVENTS = ["departed", "arrived", "refuelled"];
const NOTES = ["Back by dark", null, "Torn jib", "Two pots lost", null, "Fog on the bar"];

/** A harbour's log, with enough variety for inference to have choices to make. */
function entry(index: number): string {
  const event = EVENTS[(index * 2 + (index >> 2)) % EVENTS.length];
  const lines = [
    { id: 4100 + index, at: new Date(Date.UTC(2026, 10, 3, 6) + index * 1_337_000) },
    { quay: "North", boat: BOATS[(index * 3) % BOATS.length] },
    {
      event,
      litres: event === "refuelled" ? 40.5 + ((index * 13) % 60) : undefined,
      note: index % 4 === 0 && event !== "refuelled" ? NOTES[index / 4] : undefined,
    },
  ];
  const members = (line: object): string =>
    JSON.stringify(line, undefined, 1).replace(/\n */g, " ").slice(2, -2);
  return `{ ${lines.map(members).join(",\n  ")} }\n`;
}

/** The records that the view opens on. */
export const SAMPLE = Array.from({ length: 24 }, (_, index) => entry(index)).join("");
