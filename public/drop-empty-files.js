// Runs in the service worker. In a full storage Firefox caches a file as empty and reports no error,
// which would keep the app from ever starting. Once dropped, such a file comes from the network.
async function dropEmptyFiles() {
  const names = (await caches.keys()).filter((name) => name.endsWith(self.registration.scope));
  for (const cache of await Promise.all(names.map((name) => caches.open(name)))) {
    for (const request of await cache.keys()) {
      const body = await (await cache.match(request))?.blob();
      if (!body?.size) await cache.delete(request);
    }
  }
}

self.addEventListener('activate', (event) => event.waitUntil(dropEmptyFiles()));
