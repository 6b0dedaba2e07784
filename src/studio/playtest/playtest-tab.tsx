import type { VNode } from 'preact';
import { Notice } from '../../game/widgets/notice.tsx';
import { labelOf } from '../../game/widgets/words.ts';
import { keptChoice } from '../kept-choice.ts';
import { Card } from '../widgets/card.tsx';
import { Menu, Slider } from '../widgets/fields.tsx';
import { RunButton } from '../widgets/outcome.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { Distributions, ExpressiveRange } from './plots.tsx';
import { RealPlayers } from './real-players.tsx';
import { SeedReport } from './seed-report.tsx';
import { AUDIENCES, BOT_HABITS, BOT_NAMES, type Plan, plan, playing, trials } from './session.ts';
import './playtest.css';

const MOST_SEEDS = 500;

const PANEL_NAMES = ['Bots', 'Real players'] as const;
const panel = keptChoice('playtest-panel', 'Bots', PANEL_NAMES);

function change(changes: Partial<Plan>): void {
  plan.value = { ...plan.value, ...changes };
}

function Orders(): VNode {
  const { bots, seeds, audience } = plan.value;
  const asked = trials.value;
  const toggle = (bot: Plan['bots'][number]): void =>
    change({ bots: BOT_NAMES.filter((each) => bots.includes(each) !== (each === bot)) });
  const count = asked?.games.length ?? 0;
  return (
    <>
      <fieldset class="stack" aria-label="Bots">
        {BOT_NAMES.map((bot) => (
          <label key={bot} class="row bot">
            <input type="checkbox" checked={bots.includes(bot)} onChange={() => toggle(bot)} />
            <span>
              {labelOf(bot)} <span class="note">{BOT_HABITS[bot]}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <Slider
        label="Seeds"
        value={seeds}
        least={1}
        most={MOST_SEEDS}
        step={1}
        onChange={(to) => change({ seeds: to })}
      />
      <Menu
        label="Whom the worlds are grown for"
        choices={Object.entries(AUDIENCES)}
        value={audience}
        onChoose={(to) => change({ audience: to as Plan['audience'] })}
      />
      <RunButton
        task={playing}
        label={count === 1 ? 'Play 1 game' : `Play ${count} games`}
        onRun={asked && count > 0 ? () => playing.start(asked) : undefined}
      />
      {audience === 'personas' && count === 0 && (
        <p class="note">Save a persona in the Questionnaire tab first.</p>
      )}
    </>
  );
}

function Results(): VNode {
  const latest = playing.latest.value;
  if (!latest) {
    return (
      <Card title="Playtest">
        <Notice>{playing.failure.value}</Notice>
        <p class="prose muted">
          Bots play whole games with a player's commands. Each game takes a few seconds, and is shown here as
          it ends.
        </p>
      </Card>
    );
  }
  const { input, result: games } = latest;
  const ended = games.filter(({ outcome }) => outcome === 'ended').length;
  const isOfAnEarlierDesign = JSON.stringify(input.makings) !== JSON.stringify(trials.value?.makings);
  return (
    <>
      <Notice>{playing.failure.value}</Notice>
      {isOfAnEarlierDesign && (
        <p class="caution prose">The design has changed since these games were played.</p>
      )}
      <p role="status">
        {games.length} of {input.games.length} games played. {ended === games.length ? 'All' : ended} reached
        an ending.
      </p>
      <Distributions games={games} />
      <div class="pair">
        <ExpressiveRange games={games} />
        <SeedReport makings={input.makings} games={games} />
      </div>
    </>
  );
}

export function PlaytestTab(): VNode {
  const isBots = panel.value === 'Bots';
  return (
    <div class="split narrow-side">
      <aside class="stack">
        <Tabs label="Who plays" names={PANEL_NAMES} chosen={panel} />
        {isBots ? (
          <Orders />
        ) : (
          <p class="note">
            A player gets their file from the pause menu, or at the ending, with “Export the save”.
          </p>
        )}
      </aside>
      <div class="stack">{isBots ? <Results /> : <RealPlayers />}</div>
    </div>
  );
}
