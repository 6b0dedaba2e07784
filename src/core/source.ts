import { failAt, type Location } from './diagnostics.ts';

/** A text and the name that messages about it give. */
export interface SourceFile {
  name: string;
  text: string;
  /** A designer's additions, which are read as part of it. */
  more?: SourceFile;
}

export const MOST_SOURCE_BYTES = 1_000_000;

/** What decoding leaves in place of bytes that are not UTF-8. */
export const LOST_CHARACTER = '\ufffd';
export const NOT_UTF8 = 'This character is not UTF-8 text. Save the file as UTF-8.';
export const CONTROL_CODE = 'There is an invisible control code here. Remove it.';

export const startOf = ({ name }: Pick<SourceFile, 'name'>): Location => ({ file: name, line: 1, column: 1 });

/** Refuses a file that no reader should begin on. */
export function checkSource(source: SourceFile): void {
  const { text } = source;
  if (text.length > MOST_SOURCE_BYTES || new TextEncoder().encode(text).length > MOST_SOURCE_BYTES)
    failAt(startOf(source), 'The file is over the limit of 1 MB.');
  if (text.includes('\0'))
    failAt(
      startOf(source),
      'This is a UTF-16 or binary file, such as a Word document. Save it as plain text in UTF-8.',
    );
}
