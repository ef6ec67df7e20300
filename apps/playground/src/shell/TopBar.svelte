<!-- @component The name, the views and the theme. -->
<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { route, VIEWS } from "./route.svelte.js";
  import ThemeToggle from "./ThemeToggle.svelte";
</script>

<header>
  <h1><img src="./logo.svg" alt="" width="22" height="22" /> pilpack <span>playground</span></h1>
  <nav aria-label="Views">
    {#each Object.entries(VIEWS) as [view, name] (view)}
      <a href="#{view}" aria-current={view === route.current.view ? "page" : undefined}>{name}</a>
    {/each}
  </nav>
  <p class="muted"><ShieldCheck size={15} /> Nothing leaves this tab</p>
  <ThemeToggle />
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 12px;
    padding-inline: var(--margin);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  h1,
  p {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  h1 {
    height: 50px;
    font-size: 16px;
    font-weight: 650;
    letter-spacing: -0.015em;

    img {
      margin-inline-end: 3px;
    }

    span {
      color: var(--muted);
      font-weight: 400;
    }
  }

  nav {
    display: flex;
    margin-inline-start: 20px;
  }

  a {
    padding-inline: 14px;
    color: var(--muted);
    font-weight: 500;
    line-height: 50px;
    text-decoration: none;

    &:hover {
      color: var(--text);
    }

    &[aria-current] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--text);
    }
  }

  p {
    margin-inline-start: auto;
    font-size: 12.5px;
  }

  @media (width < 860px) {
    h1 {
      flex: 1;
    }

    nav {
      order: 1;
      width: 100%;
      margin: 0;
    }

    a {
      flex: auto;
      padding: 0;
      line-height: 40px;
      text-align: center;
    }
  }

  @media (width < 480px) {
    p {
      display: none;
    }
  }
</style>
