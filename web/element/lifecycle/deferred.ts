// The second part of the WebAssembly: the other pictures, the laboratory, the direct solver and the exports. It is fetched
// when someone turns to the playground, or for a scene that shows one of them. Until then, placeholders stand in for it.
import { NovikoffError } from '../../shared/error';
import { phrase } from '../../shared/phrase';
import { asset, forgetAsset, site, siteUrl } from './assets';

const FILE = 'deferred.wasm';

let code: WebAssembly.Module | undefined;
let compiling: Promise<void> | undefined;

/** A failure is left to the call that needs the code, which tries again. */
export function fetchDeferred(): Promise<void> {
  compiling ??= asset(FILE)
    .then(async (bytes) => {
      code ??= await WebAssembly.compile(bytes);
    })
    .catch(() => {
      compiling = undefined;
      forgetAsset(FILE);
    });
  return compiling;
}

export const hasDeferred = (): boolean => code !== undefined;

/** A call that cannot wait needs the file's address, and goes round the service worker, so that it would fail offline. */
export function takesBothParts(): boolean {
  if (!site) return true;
  try {
    return navigator.serviceWorker?.controller?.scriptURL === siteUrl('service-worker.js').href;
  } catch {
    return false; // a sandboxed frame may not ask
  }
}

/** For a call that cannot wait. Such a request gives only text, with a byte in each character. */
function fetchNow(): WebAssembly.Module {
  if (!site) throw new Error('Part of the WebAssembly could not be loaded.');
  const request = new XMLHttpRequest();
  request.open('GET', new URL(FILE, site.engine), false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200)
    throw new NovikoffError('data', phrase`${request.responseURL} is missing (${request.status}).`);
  const text = request.responseText;
  return new WebAssembly.Module(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

/** Each is named after its place in the first part's table, where the second part puts the real function. */
export function placeholders(
  primary: () => WebAssembly.Exports,
  giveUp: (cause: Error) => void,
): WebAssembly.ModuleImports {
  let linked = false;
  const call = (place: number, parameters: unknown[]) => {
    try {
      code ??= fetchNow();
      if (!linked) new WebAssembly.Instance(code, { primary: primary() });
      linked = true;
    } catch (cause) {
      giveUp(cause as Error);
      throw cause;
    }
    const table = Object.values(primary()).find((each) => each instanceof WebAssembly.Table);
    return table?.get(place)(...parameters);
  };
  return new Proxy(
    {},
    {
      get:
        (_, place) =>
        (...parameters: unknown[]) =>
          call(Number(place), parameters),
    },
  );
}
