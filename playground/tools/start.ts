import { serve } from "./server.ts";

const { address } = await serve(Number(process.env.PORT ?? 8000)).catch(() => serve());
console.log(`The playground is at ${address}. Ctrl-C stops it.`);
