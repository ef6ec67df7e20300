import type {
  Boot,
  MediaStatus,
  MemoryFile,
  OpenOptions,
  PathedFile,
  PsiErrorCode,
  Section,
} from "@pilpack/psi";
import type { ImportOptions, ImportReport, Skipped } from "@pilpack/psi/import";

// What the page and the packs' worker say to each other. All of it has passed the library's gate.

/** The messages in one page of a conversation. */
export const PAGE_MESSAGES = 64;
/** The hits that are fetched at a time. */
export const PAGE_HITS = 100;
/** As much of one message as a bubble shows at a time. */
export const PASSAGE_CHARACTERS = 8000;

/** What was dropped or chosen: a pack, or something to import. */
export type UserFiles = { readonly files: readonly PathedFile[] } | { readonly file: File };

/** Where a pack is: among those, in a conformance case, or in the site. */
export type PackSource =
  | UserFiles
  | {
      readonly memory: Record<string, MemoryFile>;
      readonly name: string;
      readonly limits: OpenOptions["limits"];
    }
  | "example";

/** Why the library refused a call. */
export interface Refusal {
  readonly code: PsiErrorCode;
  readonly reason: string;
}

/** What a pack says of itself. */
export interface Contents {
  /** The folder's name, which never stands in for the identity's. */
  readonly folder: string | undefined;
  readonly identityName: string | undefined;
  readonly schemaVersion: string | undefined;
  /** The manifest's keys, each with its value as JSON. */
  readonly keys: readonly (readonly [key: string, json: string])[];
  readonly sections: readonly Section[];
  readonly messagesFile: string | undefined;
  /** `out-of-reach` is for a pack's own folder, beside which a browser cannot look. */
  readonly media:
    | {
        readonly reference: string;
        readonly status: MediaStatus | "out-of-reach";
        readonly files: readonly string[];
      }
    | undefined;
  /** Why no content is served, if none is. */
  readonly refusal?: string;
}

/** What an import would make, with each reason for leaving something out in words. */
export interface Preview extends Omit<ImportReport, "skipped"> {
  readonly skipped: readonly (Skipped & { readonly words: string })[];
}

/** What the user adds to an import. */
export type ImportChoices = Pick<ImportOptions, "name" | "except">;

/** A line that a search found, and what was looked for. */
export interface SearchTarget {
  readonly line: number;
  readonly query: string;
}

/** The lines of the messages file, and those of them that are messages. */
export interface MessageCounts {
  readonly turns: number;
  readonly messages: number;
}

/** Some of a message's text, and how many characters lie on either side. */
export interface Passage {
  readonly text: string;
  readonly before: number;
  readonly after: number;
}

/** What boots an identity, without the texts, which are fetched one at a time. */
export interface BootOrder {
  readonly names: readonly string[];
  readonly withheld: Boot["withheld"];
}

/** Rendered Markdown: text, or an element that holds more of it. */
export type Markup = string | Element;

/** An element of rendered Markdown. It has no way to carry an address. */
export interface Element {
  readonly tag: string;
  readonly children: Markup[];
  readonly className?: string;
  /** The number that an item of a list was written with. */
  readonly value?: number;
  /** The lines of the file that it came from, counted from 1, the second being past its last. */
  readonly lines?: readonly [number, number];
}

/** As much of a section as is drawn at once. */
export interface Sheet {
  readonly index: number;
  readonly count: number;
  readonly markup: readonly Markup[];
}

/** One line of the messages file. */
export interface Turn {
  readonly line: number;
  readonly speaker: "user" | "identity" | "unknown" | "unreadable";
  /** The speaker's own name, and the title of the conversation, where the message has them. */
  readonly name: string | undefined;
  readonly title: string | undefined;
  readonly passage: Passage;
  /** Its pictures, by their names in the media. */
  readonly pictures: readonly string[];
  readonly timestamp: string | undefined;
}

/** A search hit, cut to the match and what surrounds it. */
export interface Excerpt {
  readonly section: string;
  readonly line: number;
  readonly isMessage: boolean;
  readonly pieces: readonly [before: string, match: string, after: string];
}
