<!-- @component Rendered Markdown. -->
<script lang="ts">
  import type { Markup, SearchTarget } from "./contract.js";
  import { draw } from "./draw.js";

  interface Props {
    markup: readonly Markup[];
    sought: SearchTarget | undefined;
    /** Whether each line is an entry, which must not run into the next. */
    keepsLines: boolean;
  }

  const { markup, sought, keepsLines }: Props = $props();

  function fill(article: HTMLElement): void {
    article.replaceChildren(...markup.map((block) => draw(block, sought)));
    const found = [...article.querySelectorAll(".found")].at(-1);
    (found?.querySelector("mark") ?? found)?.scrollIntoView({ block: "center", inline: "center" });
  }
</script>

<article class={{ lines: keepsLines }} dir="auto" {@attach fill}></article>

<style>
  article {
    padding: clamp(14px, 2.4vw, 24px) clamp(14px, 2.8vw, 32px);
    font-size: 15px;
    line-height: 1.65;
    overflow-wrap: anywhere;
  }

  .lines :global(:is(p, li)) {
    white-space: pre-line;
  }

  article :global {
    > :not(table) {
      max-width: 70ch;
    }

    :is(p, ul, ol, pre, blockquote, table, hr):not(:first-child) {
      margin-top: 0.75em;
    }

    :is(h3, h4, h5, h6) {
      margin: 1.3em 0 0;
      font-size: 15px;
      font-weight: 650;
      letter-spacing: -0.015em;
      line-height: 1.3;

      &:first-child {
        margin-top: 0;
      }
    }

    h3 {
      font-size: 22px;
    }

    h4 {
      font-size: 18px;
    }

    :is(ul, ol) {
      padding-inline-start: 1.4em;
      list-style: revert;
    }

    ::marker,
    .address {
      color: var(--muted);
    }

    blockquote {
      margin: 0;
      padding-inline-start: 14px;
      border-inline-start: 3px solid var(--strong-line);
      color: var(--muted);
    }

    :is(code, pre:not(.source), .image) {
      padding: 2px 5px;
      border-radius: 5px;
      background: var(--raised);
      font-size: 13px;
    }

    pre {
      font-size: 13px;
      white-space: pre-wrap;

      &:not(.source) {
        padding: 10px 12px;
      }
    }

    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }

    table {
      display: block;
      overflow-x: auto;
      overflow-wrap: normal;
      border-collapse: collapse;
      font-size: 14px;
    }

    :is(th, td) {
      min-width: 7em;
      padding: 4px 12px;
      border: 1px solid var(--line);
      text-align: start;
    }

    .unlinked {
      text-decoration: underline dotted var(--muted);
      text-underline-offset: 3px;
    }

    .image {
      color: var(--muted);
    }

    .found:not(:has(.found)) {
      border-radius: 3px;
      background: var(--raised);
      box-shadow: 0 0 0 3px var(--raised);
    }
  }
</style>
