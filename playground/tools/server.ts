// Serves the built site to this computer alone.

import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { SITE } from "./paths.ts";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".txt": "text/plain",
};

/** Port 0 takes any free port. */
export async function serve(port = 0): Promise<{ server: Server; address: string }> {
  const server = createServer(async (request, response) => {
    try {
      // Parsing removes every `..` from the path.
      const path = new URL(request.url ?? "", "http://localhost").pathname.replace(
        /\/$/,
        "/index.html",
      );
      const content = await readFile(join(SITE, path));
      response.setHeader("content-type", MEDIA_TYPES[extname(path)] ?? "application/octet-stream");
      response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
