// Runs one task at a time for an `Engine`.

import type { Answer, Question } from "./engine.ts";
import { problemOf, Tromino } from "./module.ts";
import { Tasks } from "./tasks.ts";

let tasks: Tasks | undefined;

self.onmessage = async ({ data }: MessageEvent<Question>): Promise<void> => {
  let answer: Answer;
  try {
    tasks ??= new Tasks(Tromino.of(data.module));
    tasks.tromino.lang = data.lang;
    answer = { value: await Reflect.apply(tasks[data.task], tasks, data.inputs) };
  } catch (error) {
    answer = { problem: problemOf(error) };
  }
  self.postMessage(answer);
};
