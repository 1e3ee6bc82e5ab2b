// Runs in the service worker. In a full storage Firefox reports no error, and caches a file as empty
// or unreadable, which would keep the app from starting. The whole copy is then dropped: files come
// from the network, and the room is left for what the person saves.
async function isWhole(cache) {
  const bodies = await Promise.all((await cache.matchAll()).map((response) => response.blob()));
  return bodies.every(({ size }) => size > 0);
}

async function dropBrokenCopy() {
  const names = (await caches.keys()).filter((name) => name.endsWith(self.registration.scope));
  for (const name of names) {
    const isUsable = await caches
      .open(name)
      .then(isWhole)
      .catch(() => false);
    if (!isUsable) await caches.delete(name);
  }
}

self.addEventListener('activate', (event) => event.waitUntil(dropBrokenCopy()));
