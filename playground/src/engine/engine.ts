// A worker in which only the latest task matters.

import { language } from "../words/index.ts";
import { Failure, type Problem } from "./module.ts";
import type { Tasks } from "./tasks.ts";

type TaskName = Exclude<keyof Tasks, "tromino">;

export interface Question {
  module: WebAssembly.Module;
  task: TaskName;
  inputs: unknown[];
  /** The language of messages. */
  lang: string;
}

export type Answer = { value: unknown } | { problem: Problem };

/** An outdated task may run on for this many milliseconds, since a new worker starts cold. */
const GRACE = 250;

/** A module never gives memory back, so its worker is ended after a task of this many milliseconds. */
const HEAVY = 3000;

/** A task ends with this kind of problem when a later one, or `cancel`, has replaced it. */
export const OUTDATED = "Outdated";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compile(): Promise<WebAssembly.Module> {
  // Compiling from a buffer works whatever media type the server gives the file.
  compiled ??= fetch("tromino.wasm")
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch(() => {
      compiled = undefined;
      const kind = location.protocol === "file:" ? "FromFile" : "Offline";
      throw new Failure({ kind, message: "tromino.wasm" });
    });
  return compiled;
}

export class Engine {
  #worker?: Worker;
  #running?: { answer: Promise<Answer>; stop: () => void };
  #latest = 0;

  async run<Name extends TaskName>(
    task: Name,
    ...inputs: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const turn = ++this.#latest;
    const requireLatest = (): void => {
      if (turn !== this.#latest) throw new Failure({ kind: OUTDATED, message: "" });
    };
    const module = await compile();
    requireLatest();
    if (this.#running) {
      const timer = setTimeout(this.#running.stop, GRACE);
      await this.#running.answer;
      clearTimeout(timer);
      requireLatest();
    }
    const answer = await this.#ask({ module, task, inputs, lang: language() });
    requireLatest();
    if ("problem" in answer) throw new Failure(answer.problem);
    return answer.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  cancel(): void {
    this.#latest++;
    this.#running?.stop();
  }

  #ask(question: Question): Promise<Answer> {
    this.#worker ??= new Worker("worker.js");
    const worker = this.#worker;
    let settle: (answer: Answer) => void;
    const answer = new Promise<Answer>((resolve) => {
      settle = resolve;
    });
    const start = performance.now();
    const finish = (result: Answer, discardWorker: boolean): void => {
      if (this.#running?.answer !== answer) return;
      this.#running = undefined;
      if (discardWorker || performance.now() - start > HEAVY) {
        worker.terminate();
        this.#worker = undefined;
      }
      settle(result);
    };
    // After a trap, such as running out of memory, the module's state cannot be trusted.
    worker.onmessage = ({ data }: MessageEvent<Answer>) =>
      finish(data, "problem" in data && data.problem.kind === "Crash");
    worker.onerror = () => finish({ problem: { kind: "Offline", message: "worker.js" } }, true);
    const stop = (): void => finish({ problem: { kind: OUTDATED, message: "" } }, true);
    this.#running = { answer, stop };
    worker.postMessage(question);
    return answer;
  }
}
