import type { Entries } from "../record/objects.js";

/**
 * `record[name] = value` for the field at `index`. An assignment that sees only one name is several
 * times as fast as one that sees many, so each of the first 32 fields has its own.
 */
// prettier-ignore
export function store(record: Entries, index: number, name: string, value: unknown): unknown {
  switch (index) {
    case 0: return (record[name] = value);   case 1: return (record[name] = value);
    case 2: return (record[name] = value);   case 3: return (record[name] = value);
    case 4: return (record[name] = value);   case 5: return (record[name] = value);
    case 6: return (record[name] = value);   case 7: return (record[name] = value);
    case 8: return (record[name] = value);   case 9: return (record[name] = value);
    case 10: return (record[name] = value);  case 11: return (record[name] = value);
    case 12: return (record[name] = value);  case 13: return (record[name] = value);
    case 14: return (record[name] = value);  case 15: return (record[name] = value);
    case 16: return (record[name] = value);  case 17: return (record[name] = value);
    case 18: return (record[name] = value);  case 19: return (record[name] = value);
    case 20: return (record[name] = value);  case 21: return (record[name] = value);
    case 22: return (record[name] = value);  case 23: return (record[name] = value);
    case 24: return (record[name] = value);  case 25: return (record[name] = value);
    case 26: return (record[name] = value);  case 27: return (record[name] = value);
    case 28: return (record[name] = value);  case 29: return (record[name] = value);
    case 30: return (record[name] = value);  case 31: return (record[name] = value);
    default: return (record[name] = value);
  }
}
