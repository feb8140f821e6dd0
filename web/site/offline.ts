// Loaded by the site's own pages, and never by the element: a host page gets no service worker from us.
import { isOwnPage } from './own-page';

async function register(): Promise<void> {
  try {
    // There is none over plain HTTP, except on localhost.
    await navigator.serviceWorker?.register(new URL('service-worker.js', import.meta.url), { updateViaCache: 'none' });
  } catch (error) {
    console.warn('Novikoff will not work offline:', error);
  }
}

if (isOwnPage()) addEventListener('load', register);
