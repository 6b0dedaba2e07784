import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { heroOf, isInManor } from '../../play/game.ts';
import { capitalised } from '../../story/names.ts';
import { MENUS, type Menu } from '../input/actions.ts';
import { usingTouch } from '../input/device.ts';
import { saveNews, saveProblem } from '../saves/saves.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { keepFocus } from '../widgets/focus.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Bar } from '../widgets/meter.tsx';
import { Notice } from '../widgets/notice.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import { TaskLine } from '../widgets/task.tsx';
import { Cutscene } from './cutscene.tsx';
import { ArmInHand, BossBar } from './fight.tsx';
import { LevelRows, PerkCall, Tidings } from './growth-hud.tsx';
import { LessonPrompt, Reminder } from './lesson.tsx';
import type { Readout, Task } from './readout.ts';
import type { Session } from './session.ts';
import { SnaresInHand } from './snares.tsx';
import { TimeOfDay } from './time-of-day.tsx';

const MOST_TASKS = 3;
const MOST_ITEMS = 6;

interface HudProps {
  session: Session;
  readout: Readout;
}

function Tasks({ tasks, session }: { tasks: Task[]; session: Session }): VNode {
  const followed = tasks.findIndex(({ isFollowed }) => isFollowed);
  // The urgent ones come first, so they stay in sight. The last row gives way to the one that is followed.
  const shown = [...tasks.slice(0, MOST_TASKS - 1), tasks[Math.max(followed, MOST_TASKS - 1)] ?? []].flat();
  return (
    <div class="tasks">
      <ul aria-live="polite" aria-label="Objectives">
        {shown.map((task) => (
          <li key={task.step} class="row" aria-current={task.isFollowed}>
            <TaskLine task={task} isFollowed={task.isFollowed} />
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          type="button"
          class="follow"
          onMouseDown={keepFocus}
          onClick={() => session.controls.tap('hint')}
        >
          {usingTouch.value ? <Glyph name="hint" /> : <Key action="hint" />}
          Hint
        </button>
        {tasks.length > 1 && (
          <button type="button" class="follow" onMouseDown={keepFocus} onClick={() => session.followNext()}>
            {usingTouch.value ? <Glyph name="follow" /> : <Key action="follow" />}
            Switch ({followed + 1} of {tasks.length})
          </button>
        )}
      </div>
    </div>
  );
}

function Standing({ session, readout }: HudProps): VNode | null {
  if (!readout.status.value) return null;
  const { health, fullHealth, coins, hour, day, items, tasks } = readout.status.value;
  if (isInManor(session.game)) {
    return (
      <div class="standing">
        <Tasks tasks={tasks} session={session} />
      </div>
    );
  }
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
        <LevelRows readout={readout} />
        <ArmInHand readout={readout} />
        <SnaresInHand readout={readout} />
        <TimeOfDay hour={hour} day={day} />
        {items.length > 0 && (
          <p class="row items">
            {items.slice(-MOST_ITEMS).map(({ id, icon, name }) => (
              <ItemIcon key={id} icon={icon} alt={name} />
            ))}
          </p>
        )}
      </div>
      <PerkCall session={session} readout={readout} />
      <Tasks tasks={tasks} session={session} />
    </div>
  );
}

/** By touch, the deeds have a button under the thumb. */
export function DeedsPad({ session, readout }: HudProps): VNode {
  return (
    <button
      type="button"
      class={readout.deedHint.value ? 'pad deeds inviting' : 'pad deeds'}
      aria-label="Deeds"
      onClick={() => session.toggle('deeds')}
    >
      <Glyph name="deeds" />
    </button>
  );
}

function MenuButtons({ session, readout }: HudProps): VNode {
  const isAdventure = !isInManor(session.game);
  const isShown: Partial<Record<Menu, boolean>> = {
    shop: false,
    board: readout.status.value?.hasCase === true,
    deeds: !usingTouch.value,
    inventory: isAdventure,
    map: isAdventure,
  };
  const menus = MENUS.filter((menu) => isShown[menu] ?? true);
  return (
    <nav class="menu-buttons">
      {menus.map((menu) => (
        <button
          key={menu}
          type="button"
          aria-label={menu === 'board' ? 'Case board' : capitalised(menu)}
          onMouseDown={keepFocus}
          onClick={() => session.toggle(menu)}
        >
          <Glyph name={menu} />
          {!usingTouch.value && <Key action={menu} />}
        </button>
      ))}
    </nav>
  );
}

export function Hud({ session, readout }: HudProps): VNode {
  const region = readout.region.value;
  const [needsReminder] = useState(session.game.state.tick === 0 && session.game.state.lesson === null);
  if (region === null) return <p class="screen muted">Unrolling the land…</p>;
  const isOpening = session.game.state.tick === 0;
  const mode = `${readout.staging.value ? 'watching' : ''} ${session.reader.speech.value ? 'speaking' : ''}`;
  return (
    <div class={`hud ${mode}`}>
      <Cutscene session={session} readout={readout} />
      <Standing session={session} readout={readout} />
      <MenuButtons session={session} readout={readout} />
      <BossBar readout={readout} />
      <Tidings session={session} readout={readout} />
      {isOpening ? (
        <p key="title" class="banner opening">
          {session.game.story.title}
        </p>
      ) : (
        <p key={region} class="banner" role="status">
          {capitalised(session.game.world.regionNames[region])}
        </p>
      )}
      {readout.lesson.value && <LessonPrompt lesson={readout.lesson.value} />}
      {needsReminder && <Reminder isArmed={!isInManor(session.game)} />}
      <Notice>{saveProblem.value ?? saveNews.value}</Notice>
    </div>
  );
}
