import type { Inflate, Unzlib } from 'fflate';

/** Deflate packs at most a thousand bytes into one, so a sip unpacks to a megabyte at worst. */
const SIP = 1000;

/** Unpacks bytes piece by piece, and stops once they come to more than `most`. Gives how many there were by then. */
export function inflateUpTo(
  most: number,
  stream: Inflate | Unzlib,
  packed: Uint8Array,
  take?: (piece: Uint8Array, isLast: boolean) => void,
): number {
  let size = 0;
  stream.ondata = (piece, isLast) => {
    size += piece.length;
    take?.(piece, isLast);
  };
  for (let from = 0; from < packed.length && size <= most; from += SIP)
    stream.push(packed.subarray(from, from + SIP), from + SIP >= packed.length);
  return size;
}
