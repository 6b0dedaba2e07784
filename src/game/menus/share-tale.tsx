import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { invitationHash } from '../../pack/invitation.ts';
import type { Game } from '../../play/game.ts';
import { linkTo } from '../route.ts';
import { CopyBox } from '../widgets/copy-box.tsx';

/** The seed to read out, and a link that begins the very same game. */
export function ShareTale({ game: { origin, pack, world } }: { game: Game }): VNode {
  const link = useMemo(() => origin && linkTo(invitationHash(origin, pack.edits)), [origin, pack]);
  return (
    <div class="stack">
      <CopyBox label="Seed" text={origin?.seed ?? world.seed} />
      {link && <CopyBox label="Link" text={link} />}
      {link && <p class="prose muted">The link gives a friend this tale and this land, from the start.</p>}
    </div>
  );
}
