// The library, in a worker. Stopping work ends the worker, and the next question starts another.
import type { Fields, Progress, Question, Report } from "./protocol";

// bundle.js fills these in.
declare const WORKER_SOURCE: string;
declare const PACKED_ENGINE: string;

/** How long work that is no longer wanted may go on, as ending it loses the solved game. */
const GRACE_MS = 400;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A later question has taken this one's place. */
export class Superseded extends Error {}
export class Cancelled extends Error {}

export class Refused extends Error {
  /** `advised` has the fields that the library would take instead, if it names any. */
  constructor(
    message: string,
    readonly advised: Fields = {},
  ) {
    super(message);
  }
}

export interface Watcher {
  start(cancel: () => void): void;
  advance(progress: Progress): void;
  stop(): void;
}

interface Job extends Question {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

export class Solver {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job | undefined;
  private grace: number | undefined;

  constructor(private readonly watcher: Watcher) {}

  /** Only the latest question is answered. */
  ask<Answer>(question: string, fields: Fields): Promise<Answer> {
    this.abandon();
    return new Promise((resolve, reject) => {
      this.waiting = { question, fields, resolve: (answer) => resolve(answer as Answer), reject };
      if (!this.running) this.runNext();
    });
  }

  abandon(): void {
    this.waiting?.reject(new Superseded());
    this.waiting = undefined;
    if (!this.running) return;
    this.running.reject(new Superseded());
    this.grace ??= window.setTimeout(() => this.restart(), GRACE_MS);
  }

  private cancel(): void {
    (this.waiting ?? this.running)?.reject(new Cancelled());
    this.waiting = undefined;
    this.restart();
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.runNext();
  }

  private runNext(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    if (this.running) this.watcher.stop();
    this.running = this.waiting;
    this.waiting = undefined;
    if (!this.running) return;
    this.watcher.start(() => this.cancel());
    this.worker ??= this.startWorker();
    this.worker.postMessage({ question: this.running.question, fields: this.running.fields });
  }

  private startWorker(): Worker {
    const worker = new Worker(workerAddress);
    const receive = (report: Report): void => {
      if (worker === this.worker) this.receive(report);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = () => receive({ error: "this browser cannot run the solver", crashed: true });
    worker.postMessage(PACKED_ENGINE);
    return worker;
  }

  private receive(report: Report): void {
    if ("progress" in report) {
      this.watcher.advance(report.progress);
      return;
    }
    if ("error" in report) this.running?.reject(new Refused(report.error, report.advised));
    else this.running?.resolve(report.answer);
    if ("crashed" in report) this.restart();
    else this.runNext();
  }
}
