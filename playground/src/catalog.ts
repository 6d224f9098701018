// What the build learnt from the module and from the gallery.

import type { Key } from "./engine/module.ts";

export interface Example {
  name: string;
  title: { en: string; zh: string };
  link: string;
}

export interface Catalog {
  version: string;
  keys: Key[];
  gallery: Example[];
}

declare const CATALOG: Catalog;

export const catalog: Catalog = CATALOG;

export function wordsOf(key: string): string[] {
  return catalog.keys.find(({ name }) => name === key)?.words ?? [];
}
