// The messages between the page and its worker.

export type Fields = Record<string, string>;

export interface Progress {
  task: string;
  done: number;
  /** 0 if the size of the work is not known. */
  total: number;
}

export interface Question {
  question: string;
  fields: Fields;
}

export type Report =
  | { progress: Progress }
  | { answer: unknown }
  /** After a crash the worker is of no further use. */
  | { error: string; advised?: Fields; crashed?: boolean };
