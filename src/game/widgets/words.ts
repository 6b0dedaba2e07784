export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
