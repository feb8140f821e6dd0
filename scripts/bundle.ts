// esbuild, as every script of the package and the site uses it.
import { type BuildOptions, build, type Metafile } from 'esbuild';

export async function bundle(options: BuildOptions): Promise<Metafile> {
  const common = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' } as const;
  return (await build({ ...common, ...options, metafile: true })).metafile;
}
