// Ships in each package's `verify`. It starts the wasm at the first call, with nothing but what every runtime has.

/** What wasm-bindgen makes of `verifier::export!`. */
interface Glue extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  judge(replay: string): unknown;
  longest(): number;
}

/** `glueName` is the module that the wasm imports from. */
export function load(base64: string, glueName: string, glue: Glue): (replay: unknown) => Promise<unknown> {
  let started: Promise<void> | undefined;

  async function start(): Promise<void> {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const { exports } = (await WebAssembly.instantiate(bytes, { [glueName]: glue })).instance;
    glue.__wbg_set_wasm(exports);
    (exports.__wbindgen_start as () => void)();
  }

  return async (replay) => {
    await (started ??= start());
    // One character too many is enough to refuse it by, and the wasm's memory never shrinks.
    return glue.judge(typeof replay === 'string' ? replay.replace(/\s/g, '').slice(0, glue.longest() + 1) : '');
  };
}
