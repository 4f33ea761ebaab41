// The service worker of an exported site. `pipwright site` puts SITE above this.
declare const SITE: { version: string; files: string[] };

/** The page's types and a worker's cannot share one program, so this names the little that is used. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `pipwright ${scope} `;
const CACHE = PREFIX + SITE.version;

self.addEventListener('install', (event) => {
  const requests = SITE.files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version waits until the pages of the old one are closed, since they may still need its files.
self.addEventListener('activate', (event) => {
  const isOld = (name: string): boolean => name.startsWith(PREFIX) && name !== CACHE;
  const cleared = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${scope}icons/`)) await cache.put(request, response.clone());
  return response;
}

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};
