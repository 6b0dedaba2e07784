import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sequelTo } from '../../play/chapter.ts';
import { fates } from '../../play/fates.ts';
import type { Game } from '../../play/game.ts';
import { TICKS_PER_SECOND, ticksInChapter } from '../../play/state.ts';
import { capitalised } from '../../story/names.ts';
import { ExportSave } from '../saves/export-save.tsx';
import { saveNews } from '../saves/saves.ts';
import { isTrial, screen, show, showFault } from '../screen.ts';
import { openSetup } from '../setup/draft.ts';
import { SaveStorybook } from '../storybook/save-button.tsx';
import { Meters } from '../widgets/meter.tsx';
import { Notice } from '../widgets/notice.tsx';
import { Portrait } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { clockTime } from '../widgets/words.ts';
import { writeInWorker } from '../worker/worker.ts';
import { Chronicle } from './chronicle.tsx';
import { ShareTale } from './share-tale.tsx';
import { remarkOnStyles, verdictOn } from './verdict.ts';
import './menus.css';

function Tally({ game: { state, world } }: { game: Game }): VNode {
  const figures = {
    Time: clockTime(Math.floor(ticksInChapter(state) / TICKS_PER_SECOND)),
    Regions: `${state.visited.length}/${world.graph.regions.length}`,
    Chests: `${state.opened.length}/${world.treasures.length}`,
    Coins: state.coins,
    'Foes beaten': state.tally.fights,
    Falls: state.tally.defeats,
  };
  return (
    <dl class="tally">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function NextChapter({ game }: { game: Game }): VNode {
  const [isWriting, setWriting] = useState(false);
  const turnThePage = async (): Promise<void> => {
    setWriting(true);
    const sequel = sequelTo(game);
    const leaving = screen.value;
    const story = await writeInWorker(sequel);
    if (screen.value === leaving)
      show({ name: 'loading', order: { story, seed: sequel.seed, player: sequel.player, follows: game } });
  };
  return (
    <button type="button" class="primary" disabled={isWriting} onClick={() => turnThePage().catch(showFault)}>
      Next chapter
    </button>
  );
}

export function Ending({ game }: { game: Game }): VNode {
  const { title, words } = verdictOn(game.state);
  const { styles } = game.state.player;
  const footer = (
    <>
      <button type="button" onClick={() => show({ name: 'title' })}>
        {isTrial.value ? 'Back to the studio' : 'Title screen'}
      </button>
      {!isTrial.value && (
        <button type="button" onClick={openSetup}>
          Play again
        </button>
      )}
      <NextChapter game={game} />
    </>
  );
  return (
    <Sheet
      title={title}
      class={`ending ${game.state.ending}`}
      aside={<p>{game.story.title}</p>}
      footer={footer}
    >
      <div class="stack">
        <Notice>{saveNews.value}</Notice>
        <p class="prose verdict">{words}</p>
        <Tally game={game} />
        <SaveStorybook game={game} />
        <div class="columns">
          <section class="stack">
            <h3>What became of them</h3>
            <ul class="stack fates">
              {fates(game).map(({ id, name, look, text }) => (
                <li key={id} class="row">
                  {look && <Portrait look={look} />}
                  <div>
                    <p>{capitalised(name)}</p>
                    <p class="prose muted">{text}</p>
                  </div>
                </li>
              ))}
            </ul>
            <h3>How you played</h3>
            <p class="prose muted">{remarkOnStyles(styles)}</p>
            <Meters shares={styles} />
            <ShareTale game={game} />
            <ExportSave game={game} />
          </section>
          <Chronicle game={game} />
        </div>
      </div>
    </Sheet>
  );
}
