export const Exit = { success: 0, no: 1, badInput: 2, budget: 3 } as const;

export interface JsonOption {
  json?: boolean;
}

export const JSON_FLAG = ['--json', 'print each record as one line of JSON'] as const;

/** Prints a result for a program or for a person. */
export function report({ json }: JsonOption, record: object, forPeople: () => string): void {
  console.log(json ? JSON.stringify(record) : forPeople());
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
