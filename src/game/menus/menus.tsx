import type { VNode } from 'preact';
import { CaseBoard } from '../board/board.tsx';
import { Atlas } from '../map/atlas.tsx';
import type { Session } from '../play/session.ts';
import { Deeds } from './deeds.tsx';
import { Inventory } from './inventory.tsx';
import { Journal } from './journal.tsx';
import { Pause } from './pause.tsx';
import { ShopCounter } from './shop.tsx';
import './menus.css';

const PANELS = {
  board: CaseBoard,
  deeds: Deeds,
  shop: ShopCounter,
  inventory: Inventory,
  map: Atlas,
  journal: Journal,
  menu: Pause,
};

export function OpenMenu({ session }: { session: Session }): VNode | null {
  const menu = session.menu.value;
  if (!menu) return null;
  const Panel = PANELS[menu];
  return <Panel session={session} onClose={() => session.toggle(menu)} />;
}
