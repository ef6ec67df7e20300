import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

/** The site may load its own scripts, styles and fonts. It may connect to nothing, itself included. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  // Chromium sets a style attribute as it replaces selected text in the editor.
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A tag holds on any static host. The development server needs a socket, so it goes without. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
      injectTo: "head-prepend",
    },
  ],
};

export default defineConfig({
  base: "./",
  plugins: [svelte(), contentSecurityPolicy],
  server: { host: "127.0.0.1" },
  // Or the development server finds the lazy views' dependencies late, and reloads for each.
  optimizeDeps: { entries: ["src/**/*.{ts,svelte}", "!**/*.test.ts"] },
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
    modulePreload: { polyfill: false },
    // The conformance worker holds every fixture, and loads only when it is asked for.
    chunkSizeWarningLimit: 1200,
  },
  test: { include: ["src/**/*.test.ts"], testTimeout: 120_000 },
});
