// A state as the TOML of one figure, and back.

import { parse } from "smol-toml";
import type { Options, State } from "./state.ts";

export type Value = string | number | boolean | readonly Value[];

/** Keys whose value is text, even if it reads like a number or a truth value. */
const TEXT_KEYS = ["caption", "alt", "subcaption", "before"];
/** Keys whose list in TOML is one value with commas, not a repeated flag. */
const LIST_KEYS = ["order", "size", "visit", "window", "palette", "quadrant-names", "pieces"];

/** Whether the value of `board` is a picture, rather than a family or a file. */
export function isPicture(board: string): boolean {
  return !/:|\.txt$/i.test(board);
}

/** The value as someone would write it in a typed language. */
export function typed(key: string, items: readonly string[]): Value {
  const [item = ""] = items;
  if (items.length !== 1) return items;
  if (TEXT_KEYS.includes(key)) return item;
  if (item === "true" || item === "false") return item === "true";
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

function table(options: Options): string {
  const line = ([key, items]: [string, readonly string[]]): string =>
    `${/^[\w-]+$/.test(key) ? key : written("", key)} = ${written(key, typed(key, items))}\n`;
  return [...options].map(line).join("");
}

export function toToml({ options, panels }: State): string {
  return [table(options), ...panels.map((panel) => `[[panel]]\n${table(panel)}`)].join("\n");
}

function itemsOf(key: string, value: unknown): string[] {
  if (!Array.isArray(value)) return [String(value)];
  if (key === "board") return [value.join("/")];
  const isCell = !TEXT_KEYS.includes(key) && value.every((item) => typeof item === "bigint");
  return isCell || LIST_KEYS.includes(key) ? [value.join(",")] : value.map(String);
}

/** The state that a parsed table describes. */
export function fromTable({ panel, version: _, ...keys }: Record<string, unknown>): State {
  const options = (values: object): Options =>
    new Map(Object.entries(values).map(([key, value]) => [key, itemsOf(key, value)]));
  const panels = Array.isArray(panel) ? panel.map(options) : [];
  return { options: options(keys), panels, printout: "" };
}

export function parseToml(text: string): Record<string, unknown> {
  return parse(text, { integersAsBigInt: true });
}
