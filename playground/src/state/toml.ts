// A state as the TOML that a person reads and edits, and back.

import { parse } from "smol-toml";
import type { Key } from "../engine/module.ts";
import type { Options, State } from "./state.ts";

export type Value = string | number | boolean | readonly Value[];

/** Whether the value of `board` is a picture, rather than a family or a file. */
function isPicture(board: string): boolean {
  return !/:|\.txt$/i.test(board);
}

/** The value as someone would write it in a typed language. */
export function typed(key: string, items: readonly string[], keys: Key[]): Value {
  const [item = ""] = items;
  if (items.length !== 1) return items;
  const kind = keys.find(({ name }) => name === key)?.kind ?? "Text";
  if (kind === "Text") return item;
  if (kind === "Switch" && (item === "true" || item === "false")) return item === "true";
  if (/^(0|[1-9]\d{0,14})$/.test(item)) return Number(item);
  if (key === "hole" && /^\d{1,10},\d{1,10}$/.test(item)) return item.split(",").map(Number);
  if (key === "board" && isPicture(item) && /^[^/]+(\/[^/]+)+$/.test(item)) return item.split("/");
  return item;
}

/** A list on one line if that is short, and otherwise with a line for each item. */
export function listed(key: string, items: string[], [open, close]: string, indent = ""): string {
  const line = items.join(", ");
  if (key !== "board" && line.length < 60 && !line.includes("\n")) return open + line + close;
  return `${open}\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}${close}`;
}

function written(key: string, value: Value): string {
  if (typeof value === "object") {
    return listed(
      key,
      value.map((item) => written(key, item)),
      "[]",
    );
  }
  if (typeof value !== "string") return String(value);
  // Mathematics is easier to read, and to edit, without doubled backslashes.
  if (/[\\"]/.test(value) && !/['\p{Cc}]/u.test(value)) return `'${value}'`;
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

function table(options: Options, keys: Key[]): string {
  const line = ([key, items]: [string, readonly string[]]): string =>
    `${/^[\w-]+$/.test(key) ? key : written("", key)} = ${written(key, typed(key, items, keys))}\n`;
  return [...options].map(line).join("");
}

export function toToml({ options, panels }: State, keys: Key[]): string {
  return [table(options, keys), ...panels.map((panel) => `[[panel]]\n${table(panel, keys)}`)].join(
    "\n",
  );
}

function itemsOf(key: string, value: unknown, keys: Key[]): string[] {
  if (!Array.isArray(value)) return [String(value)];
  if (key === "board") return [value.join("/")];
  const { kind, arity } = keys.find(({ name }) => name === key) ?? {};
  const isCell = kind !== "Text" && value.every((item) => typeof item === "bigint");
  return isCell || arity === "Parts" ? [value.join(",")] : value.map(String);
}

/** The state that a parsed table describes. */
export function fromTable(
  { panel, version: _, ...given }: Record<string, unknown>,
  keys: Key[],
): State {
  const options = (values: object): Options =>
    new Map(Object.entries(values).map(([key, value]) => [key, itemsOf(key, value, keys)]));
  const panels = Array.isArray(panel) ? panel.map(options) : [];
  return { options: options(given), panels, printout: "" };
}

export function parseToml(text: string): Record<string, unknown> {
  return parse(text, { integersAsBigInt: true });
}
