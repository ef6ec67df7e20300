import { Harbour } from "./harbour.js";
import { serve } from "./server.js";

const TICKS_PER_SECOND = 20;

const harbour = new Harbour();
const server = await serve(harbour.table, Number(process.env.PORT ?? 8080));
setInterval(() => {
  harbour.step();
  server.broadcast();
}, 1000 / TICKS_PER_SECOND);
console.log(`Open ${server.url}`);
