import type { VNode } from 'preact';
import { ControlsGuide } from '../widgets/controls-guide.tsx';
import { Modal } from '../widgets/modal.tsx';

interface AboutProps {
  onClose: () => void;
}

export function HowToPlay({ onClose }: AboutProps): VNode {
  return (
    <Modal title="How to play" onClose={onClose}>
      <div class="columns">
        <div class="stack prose">
          <p>Choose a tale and answer the teller. A land is grown to fit the two of you.</p>
          <p>
            The gold marker shows where the story wants you next. Most things can wait, and side paths hide
            treasure.
          </p>
          <p>
            You need not do as you are told. Rob or fight anyone, throw the key away, or turn a task down in
            the journal: the tale will bend around you.
          </p>
          <p>Foes wind up before they strike. Step away, then step in.</p>
          <p>The game saves itself as you go.</p>
        </div>
        <ControlsGuide />
      </div>
    </Modal>
  );
}

const CREDITS = [
  ['Plotlands', 'Free software under the MIT licence. The game paints all its own pictures.'],
  [
    'The idea',
    'Growing a world to fit a story and a player comes from “Toward Supporting Stories with Procedurally Generated Game Worlds” by Ken Hartsook, Alexander Zook, Sauvik Das and Mark Riedl.',
  ],
  [
    'Built with',
    'Phaser, Preact, Comlink, localForage, Workbox, Capacitor, simplex-noise, pure-rand, flatqueue, fflate, Zod and yaml.',
  ],
  ['Lettering', 'Jersey 10, Alegreya and Atkinson Hyperlegible, under the SIL Open Font License.'],
];

export function Credits({ onClose }: AboutProps): VNode {
  return (
    <Modal title="Credits" onClose={onClose}>
      <div class="columns">
        {CREDITS.map(([heading, text]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <p class="prose">{text}</p>
          </section>
        ))}
      </div>
    </Modal>
  );
}
