import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesUnder = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

const pages = ['README.md', 'CREDITS.md', ...filesUnder('docs', /\.md$/)];
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  matches(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : join(dirname(page), path);
  if (!existsSync(target)) return false;
  return anchor === undefined || anchorsOf(target).filter((each) => each === anchor).length === 1;
}

test.each(pages)('every link and path in %s leads somewhere', (page) => {
  const prose = proseOf(page);
  const links = matches(prose, /\]\((?!https?:)([^)]*)\)/g);
  const paths = matches(prose, /(?<!Save this as )`((?:src|assets|tests|examples|\.ci)\/[\w./-]*)`/g);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('every page that the code or the content names exists', () => {
  const files = ['src', 'assets', 'examples'].flatMap((folder) => filesUnder(folder, /\.(tsx?|yaml|pddl)$/));
  const named = files.flatMap((file) => matches(readFileSync(file, 'utf8'), /(docs\/[\w/-]+\.md)/g));
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
