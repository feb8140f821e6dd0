// Loaded by the site's own pages, and never by the element: a host page gets no service worker from us.
addEventListener('load', () => {
  // There is none over plain HTTP, except on localhost.
  navigator.serviceWorker
    ?.register(new URL('service-worker.js', import.meta.url), { updateViaCache: 'none' })
    .catch((error) => console.warn('Novikoff will not work offline:', error));
});
