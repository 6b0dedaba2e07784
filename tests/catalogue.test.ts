// Any change to generation shows up as a diff of catalogue.txt. If it is meant: npx vitest run catalogue --update
import { expect, it } from 'vitest';
import { catalogue } from './catalogue.ts';

it('grows and plays the catalogued seeds as it did before', async () => {
  await expect(catalogue()).toMatchFileSnapshot('catalogue.txt');
});
