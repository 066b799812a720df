// The module that Emscripten writes from engine/entry.cpp.
declare module "zeck-engine" {
  export interface EngineModule {
    _zeck_set_field(key: number, value: number): void;
    _zeck_ask(question: number): number;
    _free(pointer: number): void;
    allocateUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }

  export default function create(options: {
    wasmBinary: ArrayBuffer;
    onProgress: (task: string, done: number, total: number) => void;
  }): Promise<EngineModule>;
}
