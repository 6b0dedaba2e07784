import type { Pack } from '../../pack/pack.ts';

/** Fetches Phaser, which is most of the download, and reads the whole pack, so that no frame stalls on either. */
export async function readyView(pack: Pack): Promise<typeof import('../view/view.ts')> {
  const fetching = import('../view/view.ts');
  for (const part of Object.keys(pack) as (keyof Pack)[]) {
    const start = performance.now();
    void pack[part];
    // A part is checked when it is first read, and the page should breathe after one that took a while.
    if (performance.now() - start > 5) await new Promise((resume) => setTimeout(resume));
  }
  return fetching;
}
