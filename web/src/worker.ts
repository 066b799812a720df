// Runs the library. The first message is the WebAssembly, and each later one is a question.
import create, { type EngineModule } from "zeck-engine";
import type { Question, Report } from "./protocol";

const report: (message: Report) => void = (message) => postMessage(message);

async function load(gzipBase64: string): Promise<EngineModule> {
  const text = atob(gzipBase64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return create({
    wasmBinary: await new Response(unpacked).arrayBuffer(),
    onProgress: (task, done, total) => report({ progress: { task, done, total } }),
  });
}

function ask(engine: EngineModule, { question, fields }: Question): Report {
  const pointers: number[] = [];
  const pointerTo = (text: string): number => {
    // C would stop reading at a NUL.
    const pointer = engine.allocateUTF8(text.replaceAll("\0", "\ufffd"));
    pointers.push(pointer);
    return pointer;
  };
  for (const [key, value] of Object.entries(fields)) {
    engine._zeck_set_field(pointerTo(key), pointerTo(value));
  }
  const json = engine.UTF8ToString(engine._zeck_ask(pointerTo(question)));
  for (const pointer of pointers) engine._free(pointer);
  return JSON.parse(json) as Report;
}

onmessage = (first: MessageEvent<string>) => {
  const engine = load(first.data);
  onmessage = ({ data }: MessageEvent<Question>) => {
    engine
      .then((loaded) => report(ask(loaded, data)))
      .catch((cause: unknown) => {
        report({ error: `the solver stopped (${String(cause)})`, crashed: true });
      });
  };
};
