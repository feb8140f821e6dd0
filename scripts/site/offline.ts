// The service worker, with the list of everything else in the site. It is written last.
import { bundle } from '../bundle';
import { digests, fingerprint } from './folder';

export async function writeServiceWorker(site: string): Promise<void> {
  await bundle({
    entryPoints: ['web/site/worker/service-worker.ts'],
    define: { FILES: JSON.stringify(digests(site)), VERSION: JSON.stringify(fingerprint(site)) },
    format: 'iife',
    minify: true,
    outdir: site,
  });
}
