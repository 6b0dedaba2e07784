import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { heroOf } from '../../play/game.ts';
import { MENUS } from '../input/actions.ts';
import { usingTouch } from '../input/device.ts';
import { saveProblem } from '../saves.ts';
import { Key, WalkingKeys } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { Bar } from '../widgets/meter.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import { capitalised } from '../widgets/words.ts';
import type { Readout } from './readout.ts';
import type { Session } from './session.ts';

const MOST_TASKS = 3;
const MOST_ITEMS = 6;

interface HudProps {
  session: Session;
  readout: Readout;
}

function Standing({ session, readout }: HudProps): VNode | null {
  if (!readout.status.value) return null;
  const { health, fullHealth, coins, items, tasks } = readout.status.value;
  return (
    <div class="standing">
      <div class="panel vitals">
        <p class="row">
          <span class="hero-name">{capitalised(heroOf(session.game).name)}</span>
          <Glyph name="coin" alt="Coins" />
          <span class="coins">{coins}</span>
        </p>
        <p class="row">
          <Glyph name="heart" alt="Health" />
          <Bar share={health / fullHealth} />
        </p>
        {items.length > 0 && (
          <p class="row items">
            {items.slice(-MOST_ITEMS).map(({ id, icon, name }) => (
              <ItemIcon key={id} icon={icon} alt={name} />
            ))}
          </p>
        )}
      </div>
      <ul class="tasks" aria-live="polite" aria-label="Objectives">
        {tasks.slice(0, MOST_TASKS).map((task) => (
          <li key={task} class="row">
            <Glyph name="goal" />
            {task}
          </li>
        ))}
      </ul>
    </div>
  );
}

function MenuButtons({ session }: { session: Session }): VNode {
  return (
    <nav class="menu-buttons">
      {MENUS.map((menu) => (
        <button
          key={menu}
          type="button"
          aria-label={capitalised(menu)}
          // A click must not leave the focus here, where Space would press the button instead of attacking.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => session.toggle(menu)}
        >
          <Glyph name={menu} />
          {!usingTouch.value && <Key action={menu} />}
        </button>
      ))}
    </nav>
  );
}

/** Fades by itself, and waits while anyone is speaking. */
function FirstHint(): VNode {
  if (usingTouch.value) return <p class="hint">Drag anywhere to walk</p>;
  return (
    <p class="hint row">
      <WalkingKeys /> Walk <Key action="attack" /> Attack <Key action="interact" /> Talk
    </p>
  );
}

export function Hud({ session, readout }: HudProps): VNode {
  const region = readout.region.value;
  const [isNewGame] = useState(session.game.state.tick === 0);
  if (region === null) return <p class="screen muted">Unrolling the land…</p>;
  const mode = `${readout.cutaway.value ? 'cutaway' : ''} ${session.reader.speech.value ? 'speaking' : ''}`;
  return (
    <div class={`hud ${mode}`}>
      <div class="letterbox">{readout.cutaway.value && <p>Meanwhile…</p>}</div>
      <Standing session={session} readout={readout} />
      <MenuButtons session={session} />
      <p key={region} class="banner" role="status">
        {capitalised(session.game.world.regionNames[region])}
      </p>
      {isNewGame && <FirstHint />}
      {saveProblem.value && (
        <p class="notice prose" role="alert">
          {saveProblem.value}
        </p>
      )}
    </div>
  );
}
