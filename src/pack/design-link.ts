import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { failAt } from '../core/diagnostics.ts';
import { inflateUpTo } from '../core/inflate.ts';
import { MOST_SOURCE_BYTES, type SourceFile } from '../core/source.ts';
import { type Design, designJson } from './design.ts';

export const MOST_DESIGN_BYTES = MOST_SOURCE_BYTES;
const CHECKSUM_BYTES = 4;
const START = { file: 'link', line: 1, column: 1 };
// Whoever shows one of these says first that it is about a link.
const TOO_LARGE = 'What it holds is over the limit of 1 MB.';
const DAMAGED = 'It is damaged, or was cut short. Copy the whole of it, or ask for a file.';

/** Where a link opens its design. */
export type Destination = 'play' | 'studio';

/** A text packed for a link. */
export function codeOf(text: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The part of a link from its # on. It holds the whole design, so no server keeps anything. */
export const designHash = (design: Design, destination: Destination): string =>
  `#/${destination}/${codeOf(designJson(design))}`;

/** The packed design in a link, if it has one. A stop or a bracket that came along with it is left out. */
export const codeIn = (link: string): string | undefined => /#\/(?:play|studio)\/([\w-]+)/.exec(link)?.[1];

function unpack(code: string): string | undefined {
  const packed = strToU8(atob(code.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder();
  let text = '';
  const size = inflateUpTo(MOST_DESIGN_BYTES, new Unzlib(), packed, (piece, isLast) => {
    text += decoder.decode(piece, { stream: !isLast });
  });
  if (size > MOST_DESIGN_BYTES) return undefined;
  // The library does not compare the checksum, but it can write one.
  const checksumOf = (bytes: Uint8Array): string => bytes.subarray(-CHECKSUM_BYTES).join();
  if (checksumOf(zlibSync(strToU8(text), { level: 0 })) !== checksumOf(packed)) throw new Error(DAMAGED);
  return text;
}

/** What a link's code holds, as a text to be read. */
export function sourceInCode(code: string): SourceFile {
  if (code.length > MOST_DESIGN_BYTES) failAt(START, TOO_LARGE);
  let text: string | undefined;
  try {
    text = unpack(code);
  } catch {
    failAt(START, DAMAGED);
  }
  return { name: START.file, text: text ?? failAt(START, TOO_LARGE) };
}
