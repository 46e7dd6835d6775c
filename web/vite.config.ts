import { defineConfig } from "vite";
import { icons } from "./plugins/icons.ts";

export default defineConfig({
  plugins: [icons(["src/**/*.{ts,tsx}", "!**/*.test.*", "../src/fourcrowns/games/**/*.{toml,py}"])],
  build: {
    outDir: "../src/fourcrowns/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
