// site.py writes build.js, and puts the same at the top of offline.js.
declare const build: { version: string; sizes: Record<string, number> };
export default build;

declare global {
  const BUILD: typeof build;
}
