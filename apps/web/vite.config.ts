import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { kubernetesDefinitions } from "./plugins/kubernetes-definitions.ts";

const api = `http://127.0.0.1:${process.env.PODLOOM_API_PORT ?? 7878}`;

export default defineConfig({
  // Relative, so that the built page works under any path of a static host.
  base: "./",
  plugins: [react(), kubernetesDefinitions()],
  resolve: {
    // monaco-yaml asks for a path that monaco-editor no longer exports.
    alias: { "monaco-editor/esm/vs/editor/editor.worker.js": "monaco-editor/editor/editor.worker.js" },
  },
  // The HCL parser's loader has an `eval` that no grammar reaches, and imports that only Node does.
  worker: { format: "es", rolldownOptions: { checks: { eval: false }, external: ["fs/promises", "module"] } },
  // The content security policy allows no `data:` fonts, so nothing is inlined.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 4000, reportCompressedSize: false },
  server: {
    host: "127.0.0.1",
    proxy: {
      "/api": {
        target: api,
        changeOrigin: true,
        configure: (proxy) =>
          proxy.on("proxyReq", (forwarded, { headers }) => {
            // Only the page's own origin is translated. The server still refuses any other.
            if (headers.origin === `http://${headers.host}`) forwarded.setHeader("origin", api);
          }),
      },
    },
  },
});
