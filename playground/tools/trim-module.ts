// Empties the functions of the module that tromino never reaches, so that wasm-opt can drop them
// and all that only they call. Usage: tsx tools/trim-module.ts FROM TO

import { readFileSync, writeFileSync } from "node:fs";

/**
 * resvg is given only the SVG that src/export/png writes: paths, in plain colours, with clips. The
 * compiler cannot know that, and keeps filters, images, masks, gradients and style sheets.
 */
const UNREACHED = [
  /^(filtra|filtra_kernels|fearless_simd|imagesize)::/,
  /^<(fearless_simd|svgtypes::filter_functions|simplecss::selector)::/,
  /^simplecss::(StyleSheet::parse_more|consume_declaration)/,
  /^usvg::parser::image::(get_href_data|convert_inner|.*\{\{closure)/,
  /^usvg::parser::(mask::convert|marker::resolve|paint_server::(convert|resolve)_)/,
  /^usvg::tree::ImageKind::/,
  /^resvg::path::convert_\w+_gradient/,
  /^tiny_skia::shaders::gradient::/,
  /^tiny_skia::pipeline::(high|low)p::(.*gradient|xy_to_|gather|bilinear|bicubic|reflect|repeat)/,
  /^tiny_skia::pipeline::(high|low)p::(color|hue|saturation|luminosity|\w+_light|overlay)/,
];
/** The compiler merges equal functions under one name, and short ones are often equal. */
const SHORTEST_EMPTIED = 100;
/** A panic ends in a trap, and no host shows its message, so the trap may as well come at once. */
const PANICS =
  /^_R.*(4core9panicking|\d(unwrap|expect)_failed|\dslice_(index|error)_fail|\dlen_mismatch_fail|\dpanic_already)/;
const CODE_SECTION = 10;
/** No locals, `unreachable`, `end`. */
const EMPTY_BODY = Buffer.of(0x00, 0x00, 0x0b);

class Reader {
  #at = 0;

  constructor(readonly bytes: Buffer) {}

  get isDone(): boolean {
    return this.#at >= this.bytes.length;
  }

  number(): number {
    const byte = this.bytes.readUInt8(this.#at++);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes that follow their length. */
  sized(): Buffer {
    const length = this.number();
    this.#at += length;
    return this.bytes.subarray(this.#at - length, this.#at);
  }
}

function number(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))];
}

function sized(bytes: Buffer): Buffer {
  return Buffer.concat([Buffer.from(number(bytes.length)), bytes]);
}

function sections(bytes: Buffer): [id: number, content: Buffer][] {
  const [reader, found] = [new Reader(bytes), [] as [number, Buffer][]];
  while (!reader.isDone) found.push([reader.number(), reader.sized()]);
  return found;
}

/** Enough of Rust's legacy mangling for the patterns above. Other names stay as they are. */
function demangled(symbol: string): string {
  const parts: string[] = [];
  for (let rest = symbol.replace(/^_ZN/, ""); /^\d/.test(rest); ) {
    const length = Number.parseInt(rest, 10);
    const start = String(length).length;
    parts.push(rest.slice(start, start + length));
    rest = rest.slice(start + length);
  }
  return (parts.join("::") || symbol)
    .replaceAll("..", "::")
    .replace(/_?\$LT\$/g, "<")
    .replace(/_?\$u7b\$/g, "{");
}

function functionNames(module: WebAssembly.Module): Map<number, string> {
  const [section = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, "name");
  const [, functions = Buffer.of(0)] =
    sections(Buffer.from(section)).find(([id]) => id === 1) ?? [];
  const reader = new Reader(functions);
  const entry = (): [number, string] => [reader.number(), demangled(String(reader.sized()))];
  return new Map(Array.from({ length: reader.number() }, entry));
}

function trimmed(code: Buffer, module: WebAssembly.Module): Buffer {
  const names = functionNames(module);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
  const reader = new Reader(code);
  const bodies = Array.from({ length: reader.number() }, (_, index) => {
    const [body, name] = [reader.sized(), names.get(imported.length + index) ?? ""];
    const isUnreached = body.length >= SHORTEST_EMPTIED && UNREACHED.some((it) => it.test(name));
    return sized(isUnreached || PANICS.test(name) ? EMPTY_BODY : body);
  });
  return Buffer.concat([Buffer.from(number(bodies.length)), ...bodies]);
}

const [from = "", to = ""] = process.argv.slice(2);
const bytes = readFileSync(from);
const module = new WebAssembly.Module(bytes);
const rest = sections(bytes.subarray(8)).flatMap(([id, content]) => [
  Buffer.of(id),
  sized(id === CODE_SECTION ? trimmed(content, module) : content),
]);
writeFileSync(to, Buffer.concat([bytes.subarray(0, 8), ...rest]));
