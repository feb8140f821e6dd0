// Keeps one whole deployment for use offline. The network is asked first, so a new deployment shows at once.
declare const self: ServiceWorkerGlobalScope;
/** Each file's path within the site, with its digest. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

/** Empty in a page that has loaded this script, where it does nothing. */
const SCOPE = 'document' in self ? '' : self.registration.scope;
/** Other sites on this origin, and other copies of this one, share the list of caches. */
const OURS = `novikoff ${SCOPE} `;
const CACHE = OURS + VERSION;
const PATIENCE_MS = 4000;

/** A fingerprint in the path means that the file never changes. */
const isImmutable = (path: string) => /-[A-Z0-9]{8}[./]/.test(path);
/** The fonts for users' own names come to megabytes, and most readers need none. */
const isOnDemand = (path: string) => path.includes('/fonts/slices/');

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function keep(path: string, response: Response): Promise<void> {
  // A copy forgets any redirect, which a navigation would refuse.
  await (await caches.open(CACHE)).put(SCOPE + path, new Response(response.body, response));
}

async function keptInAnyVersion(path: string): Promise<Response | undefined> {
  const found = await Promise.all((await ourCaches()).map((cacheName) => caches.match(SCOPE + path, { cacheName })));
  return found.find(Boolean);
}

async function download(path: string): Promise<Response> {
  // The digest refuses a half-finished upload. Pages go without, since some hosts add to them.
  const integrity = path.endsWith('.html') ? '' : (FILES[path] ?? '');
  const response = await fetch(SCOPE + path, { cache: 'no-cache', integrity });
  if (!response.ok) throw new Error(`${response.url} is missing (${response.status}).`);
  return response;
}

async function install(): Promise<void> {
  const gather = async (path: string) => {
    const kept = isImmutable(path) ? await keptInAnyVersion(path) : undefined;
    const response = kept ?? (isOnDemand(path) ? undefined : await download(path));
    return response && { path, response: new Response(await response.blob(), response) };
  };
  // Nothing is stored until everything has come.
  const files = await Promise.all(Object.keys(FILES).map(gather));
  await Promise.all(files.map((file) => file && keep(file.path, file.response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await ourCaches()).filter((name) => name !== CACHE);
  // Another tab may still run the previous deployment, and ask for more of it.
  if ((await self.clients.matchAll()).length > 1) stale.pop();
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cacheFirst(event: FetchEvent, path: string): Promise<Response> {
  const kept = await keptInAnyVersion(path);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && path in FILES) event.waitUntil(keep(path, response.clone()));
  return response;
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await caches.match(SCOPE + path, { cacheName: CACHE })) ?? fresh;
}

function answer(event: FetchEvent): void {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(SCOPE)) return;
  const asked = url.slice(SCOPE.length).replace(/[?#].*/, '');
  // Hosts serve a folder by its index, and some drop ".html".
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) => Object.hasOwn(FILES, name));
  if (isImmutable(asked)) event.respondWith(cacheFirst(event, asked));
  else if (path) event.respondWith(networkFirst(event.request, path));
}

if (SCOPE) {
  self.addEventListener('install', (event) => event.waitUntil(install()));
  self.addEventListener('activate', (event) => event.waitUntil(activate()));
  self.addEventListener('fetch', answer);
}
