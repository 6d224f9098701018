// The page's language. The module words its own messages in it too.

import type { Problem } from "../engine/module.ts";
import { stored } from "../stored.ts";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

type Language = "en" | "zh";

function preferred(): Language {
  const tags = [stored("language") ?? "", ...navigator.languages];
  return /^zh/i.test(tags.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "") ? "zh" : "en";
}

let current = preferred();

export function language(): Language {
  return current;
}

export function switchLanguage(): void {
  current = current === "en" ? "zh" : "en";
  stored("language", current);
}

export function words(): Words {
  return { en, zh }[current];
}

/** The entry of `table` for a name that may come from a link. */
export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A problem's message and hint, in the page's own words where it is about the page. */
export function explained(problem: Problem): [message: string, hint: string] {
  const own = lookUp(words().problems, problem.kind);
  const isFileHint = problem.kind === "Io" || problem.kind === "Font";
  if (own && !isFileHint) return own;
  const message = [problem.message, ...(problem.details ?? [])].join("\n");
  return [
    current === "en" ? message.replace(/^[a-z]/, (first) => first.toUpperCase()) : message,
    own?.[1] ?? problem.hint ?? "",
  ];
}
